"""The sign is wrong. The log of a probability is never positive, so entropy needs a minus in front."""

import math


def die_entropy(sides):
    return math.log2(1 / sides)
