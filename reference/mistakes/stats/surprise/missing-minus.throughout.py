import math

import stats


def surprises(probs):
    return [math.log2(p) for p in probs]


def most_surprising(probs):
    return probs.index(max(probs))


def average_surprise(probs):
    return stats.expected_value(surprises(probs), probs)
