import math


def loss_from_logits(logits, target):
    weights = [math.exp(logit) for logit in logits]
    whole = sum(weights)
    return -math.log(weights[target] / whole)
