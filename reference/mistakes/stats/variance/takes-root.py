"""This is the standard deviation. The variance is what you have before the square root."""

import math


def variance(xs):
    return math.sqrt(mean([(x - mean(xs)) ** 2 for x in xs]))
