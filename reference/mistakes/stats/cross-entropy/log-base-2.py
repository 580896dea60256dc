"""That is in bits, from log2. Cross-entropy here is in nats: use the natural log."""

import math


def cross_entropy(probs, correct_index):
    p = probs[correct_index]
    return -math.log2(p) if p > 0 else math.inf
