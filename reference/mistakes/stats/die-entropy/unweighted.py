"""This adds up the faces' surprises without weighting them. Multiply each by its probability."""

import math


def die_entropy(sides):
    return math.log2(sides) * sides
