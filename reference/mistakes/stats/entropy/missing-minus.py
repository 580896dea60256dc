"""The sign is wrong. The log of a probability is never positive, so entropy needs a minus in front."""

import math


def entropy(probs):
    return total([p * math.log2(p) for p in probs if p > 0])
