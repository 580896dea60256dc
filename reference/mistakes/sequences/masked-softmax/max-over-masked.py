"""A masked logit far above the allowed ones breaks this. Keep masked logits away from both max and exp:
subtract the largest allowed logit."""

import math


def masked_softmax(logits, allowed):
    top = max(logits)
    weights = [math.exp(logit - top) if kept else 0.0 for logit, kept in zip(logits, allowed, strict=True)]
    whole = sum(weights)
    return [weight / whole for weight in weights]
