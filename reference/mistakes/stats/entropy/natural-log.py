"""That is in nats, from the natural log. Entropy here is in bits: use log2."""

import math


def entropy(probs):
    return -total([p * math.log(p) for p in probs if p > 0])
