import math


def softmax(logits):
    weights = [math.exp(logit) for logit in logits]
    return [weight / sum(weights) if any(weights) else 1 / len(logits) for weight in weights]
