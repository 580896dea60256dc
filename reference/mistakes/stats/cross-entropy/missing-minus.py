"""The sign is wrong. The log of a probability is never positive, so the loss needs a minus in front."""

import math


def cross_entropy(probs, correct_index):
    p = probs[correct_index]
    return math.log(p) if p > 0 else math.inf
