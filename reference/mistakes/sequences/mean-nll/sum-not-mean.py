"""That is the total for the whole text. Divide it by the number of tokens."""

import math


def mean_nll(conditionals):
    return -sum(math.log(p) for p in conditionals)
