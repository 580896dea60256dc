"""This takes the log of a probability that has already underflowed to 0, and no epsilon can bring it back.
Stay with logs: subtract the largest logit from each, then subtract the log of the sum of their exps."""

import math


def log_softmax(logits):
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = sum(weights)
    return [math.log(weight / whole) for weight in weights]
