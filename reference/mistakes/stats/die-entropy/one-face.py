"""This is one face's part of the entropy. Add up the parts of all the faces."""

import math


def die_entropy(sides):
    return math.log2(sides) / sides
