import math


def mean(xs):
    return math.trunc(total(xs) / len(xs))
