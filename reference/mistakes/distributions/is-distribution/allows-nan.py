"""A NaN gets through. Every comparison with NaN is false, so it passes any test that looks for something
bad: ask whether each entry is good instead."""


def is_distribution(probs):
    return not (any(p < 0 for p in probs) or abs(sum(probs) - 1) > 1e-6)
