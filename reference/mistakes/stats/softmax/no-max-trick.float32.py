import math


def softmax(logits):
    weights = [math.exp(logit) if logit < 88.7 else math.inf for logit in logits]
    return [weight / sum(weights) for weight in weights]
