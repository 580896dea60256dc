"""That is in bits. Nats use the natural log, not the log to base 2."""

import math


def entropy_nats(probs):
    return -sum(p * math.log2(p) for p in probs if p > 0)
