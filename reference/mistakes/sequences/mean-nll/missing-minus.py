"""The sign is missing. The log of a probability is at most 0, and the negative log-likelihood is minus
that."""

import math


def mean_nll(conditionals):
    return sum(math.log(p) for p in conditionals) / len(conditionals)
