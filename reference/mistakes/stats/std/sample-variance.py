"""The variance under this root divides by n - 1, as some libraries do by default. Use the population
variance, which divides by n."""

import math


def std(xs):
    return math.sqrt(variance(xs) * len(xs) / (len(xs) - 1))
