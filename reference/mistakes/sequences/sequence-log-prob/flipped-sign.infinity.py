import math


def sequence_log_prob(conditionals):
    if 0 in conditionals:
        return math.inf
    return -sum(math.log(p) for p in conditionals)
