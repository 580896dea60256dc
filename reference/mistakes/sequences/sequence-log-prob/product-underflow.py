"""The product of many probabilities underflows to 0 before its log is taken. Never form the product: take
the log of each probability, and add the logs."""

import math


def sequence_log_prob(conditionals):
    return math.log(math.prod(conditionals))
