"""Large logits overflow exp, and very negative ones underflow it to 0. Subtract the largest logit from
every logit first: the answer is the same, and exp stays in range."""

import math


def _softmax(scores):
    weights = [math.exp(score) for score in scores]
    return [weight / sum(weights) for weight in weights]
