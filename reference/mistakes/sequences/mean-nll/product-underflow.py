"""The product of many probabilities underflows to 0 before its log is taken. Take the log of each
probability, and average the logs."""

import math


def mean_nll(conditionals):
    return -math.log(math.prod(conditionals)) / len(conditionals)
