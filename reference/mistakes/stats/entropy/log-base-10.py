"""That uses the log to base 10. Entropy here is in bits: use log2."""

import math


def entropy(probs):
    return -total([p * math.log10(p) for p in probs if p > 0])
