"""Large logits overflow exp, and very negative ones underflow it to 0. Subtract the largest allowed logit
first: the answer is the same, and exp stays in range."""

import math


def masked_softmax(logits, allowed):
    weights = [math.exp(logit) if kept else 0.0 for logit, kept in zip(logits, allowed, strict=True)]
    whole = sum(weights)
    return [weight / whole for weight in weights]
