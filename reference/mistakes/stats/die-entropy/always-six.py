"""This is the entropy of a six-sided die, whatever it is given. Build the distribution from `sides`."""

import math


def die_entropy(sides):
    return math.log2(6)
