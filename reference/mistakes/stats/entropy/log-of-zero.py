"""A probability of 0 breaks this, as 0 has no finite log. Such an outcome adds nothing, so skip it before
you take the log."""

import math


def entropy(probs):
    return -total([p * math.log2(p) for p in probs])
