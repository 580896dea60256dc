"""This breaks on a probability of 0, whose log can't be taken. Look for a 0 first, and return minus
infinity if there is one."""

import math


def sequence_log_prob(conditionals):
    return sum(math.log(p) for p in conditionals)
