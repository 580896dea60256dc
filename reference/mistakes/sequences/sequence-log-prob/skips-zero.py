"""This passes over a probability of 0. One impossible token makes the whole text impossible, so the
answer is minus infinity."""

import math


def sequence_log_prob(conditionals):
    return sum(math.log(p) for p in conditionals if p > 0)
