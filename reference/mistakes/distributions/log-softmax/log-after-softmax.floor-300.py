import math


def log_softmax(logits):
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = sum(weights)
    return [math.log(max(weight / whole, 1e-300)) for weight in weights]
