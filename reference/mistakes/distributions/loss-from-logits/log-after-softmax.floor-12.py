import math


def loss_from_logits(logits, target):
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = sum(weights)
    return -math.log(max(weights[target] / whole, 1e-12))
