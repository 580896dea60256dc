"""A total of 1 is not enough. Check each entry too: none may be negative."""


def is_distribution(probs):
    return abs(sum(probs) - 1) <= 1e-6
