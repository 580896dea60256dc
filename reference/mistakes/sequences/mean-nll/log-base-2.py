"""That is in bits. Use the natural log, not the log to base 2."""

import math


def mean_nll(conditionals):
    return -sum(math.log2(p) for p in conditionals) / len(conditionals)
