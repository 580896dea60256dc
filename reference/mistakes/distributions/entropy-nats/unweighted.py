"""This adds up the surprises as they are. Multiply each one by its own probability first."""

import math


def entropy_nats(probs):
    return -sum(math.log(p) for p in probs if p > 0)
