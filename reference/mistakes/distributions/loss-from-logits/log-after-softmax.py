"""This takes the log of a probability that has already underflowed to 0, and no epsilon can bring it back.
Get the log-probability from a stable log-softmax, without forming the probability."""

import math


def loss_from_logits(logits, target):
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = sum(weights)
    return -math.log(weights[target] / whole)
