"""This breaks on a probability of 0, whose log is not a finite number. Skip such entries: they add
nothing."""

import math


def entropy_nats(probs):
    return -sum(p * math.log(p) for p in probs)
