import math


def softmax(logits):
    weights = [math.exp(logit) for logit in logits]
    return [weight / (sum(weights) or 1) for weight in weights]
