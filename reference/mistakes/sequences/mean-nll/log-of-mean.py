"""This averages the probabilities and then takes the log. Swap the steps: logs first, then their mean."""

import math


def mean_nll(conditionals):
    return -math.log(sum(conditionals) / len(conditionals))
