import math


def log_softmax(logits):
    weights = [math.exp(logit) for logit in logits]
    whole = sum(weights)
    return [math.log(weight / whole) for weight in weights]
