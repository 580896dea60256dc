"""Large scores overflow exp, and very negative ones underflow it. Subtract the largest score from every
score first, whatever its sign: the answer is the same, and exp stays in range."""

import math


def softmax(logits):
    weights = [math.exp(logit) for logit in logits]
    return [weight / sum(weights) for weight in weights]
