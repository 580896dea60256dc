import math


def masked_softmax(logits, allowed):
    weights = [math.exp(x) if abs(x) < 88.7 else math.inf for x in logits]
    weights = [weight * kept for weight, kept in zip(weights, allowed, strict=True)]
    whole = sum(weights)
    return [weight / whole for weight in weights]
