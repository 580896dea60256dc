"""This finds the likeliest outcome, which is the least surprising. The largest surprise goes with the
smallest probability."""


def most_surprising(probs):
    return probs.index(max(probs))
