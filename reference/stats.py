"""Chapter `stats`: probability, logs and softmax."""

import math


def softmax(logits: list[float]) -> list[float]:
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = math.fsum(weights)
    return [weight / whole for weight in weights]
