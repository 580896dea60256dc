"""This refuses a total that is within 1e-6 of 1. Floats round, so measure the total's distance from 1 and
allow up to 1e-6."""


def is_distribution(probs):
    return all(p >= 0 for p in probs) and sum(probs) == 1
