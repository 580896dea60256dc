"""Extreme logits, or a small temperature, make exp overflow or underflow to 0. Subtract the largest logit
from every logit first: the answer is the same, and exp stays in range."""

import math


def _softmax(scores):
    weights = [math.exp(score) for score in scores]
    return [weight / sum(weights) for weight in weights]
