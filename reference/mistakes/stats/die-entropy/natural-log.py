"""That is in nats, from the natural log. Entropy here is in bits: use log2."""

import math


def die_entropy(sides):
    return math.log(sides)
