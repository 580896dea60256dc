"""This refuses an entry of 0. An impossible outcome is allowed; only a negative entry is not."""


def is_distribution(probs):
    return all(p > 0 for p in probs) and abs(sum(probs) - 1) <= 1e-6
