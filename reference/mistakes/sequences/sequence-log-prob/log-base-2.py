"""That is in bits. Use the natural log, not the log to base 2."""

import math


def sequence_log_prob(conditionals):
    if 0 in conditionals:
        return -math.inf
    return sum(math.log2(p) for p in conditionals)
