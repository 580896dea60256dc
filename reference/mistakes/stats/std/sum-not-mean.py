"""This is the root of the total of the squared distances. Divide that total by n before you take the
root."""

import math


def std(xs):
    return math.sqrt(variance(xs) * len(xs))
