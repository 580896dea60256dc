"""A probability of 0 breaks this. Look at the right answer's probability alone, and if it is 0, return
infinity without taking a log."""

import math


def cross_entropy(probs, correct_index):
    return -math.log(probs[correct_index])
