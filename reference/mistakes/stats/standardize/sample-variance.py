"""The standard deviation used here divides by n - 1, as some libraries do by default. Use the population
one, which divides by n."""

import math


def standardize(xs):
    centre, spread = mean(xs), math.sqrt(variance(xs) * len(xs) / (len(xs) - 1))
    return [(x - centre) / spread if spread else 0.0 for x in xs]
