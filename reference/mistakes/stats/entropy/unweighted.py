"""The surprises aren't weighted by how often they happen. Multiply each by its probability, and add."""

import math


def entropy(probs):
    return -total([math.log2(p) for p in probs if p > 0])
