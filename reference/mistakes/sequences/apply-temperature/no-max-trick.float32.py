import math


def apply_temperature(logits, temperature):
    scaled = [logit / temperature for logit in logits]
    weights = [math.exp(x) if abs(x) < 88.7 else math.inf for x in scaled]
    return [weight / sum(weights) for weight in weights]
