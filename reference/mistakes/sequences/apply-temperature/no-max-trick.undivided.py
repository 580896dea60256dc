import math


def apply_temperature(logits, temperature):
    shifted = [logit / temperature - max(logits) for logit in logits]
    weights = [math.exp(x) for x in shifted]
    return [weight / sum(weights) for weight in weights]
