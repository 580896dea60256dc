"""This takes the root of the total and then divides by n. Divide first, and take the root last."""

import math


def std(xs):
    return math.sqrt(variance(xs) * len(xs)) / len(xs)
