"""The sign is wrong. The log of a probability is never positive, so surprise needs a minus in front."""

import math


def surprises(probs):
    return [math.log2(p) for p in probs]
