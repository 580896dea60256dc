"""The sign is wrong. Logs of probabilities are at most 0, so entropy needs a minus in front of the sum."""

import math


def entropy_nats(probs):
    return sum(p * math.log(p) for p in probs if p > 0)
