"""A tie goes to the last position here, and should go to the first. Replace your best so far only when a
surprise is strictly larger."""


def most_surprising(probs):
    return max(i for i, p in enumerate(probs) if p == min(probs))
