"""This accepts a total that is well below 1. Take the absolute value of its difference from 1."""


def is_distribution(probs):
    return bool(probs) and all(p >= 0 for p in probs) and sum(probs) - 1 <= 1e-6
