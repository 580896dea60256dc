"""That is in nats, from the natural log. Surprise here is in bits: use log2."""

import math


def surprises(probs):
    return [-math.log(p) for p in probs]
