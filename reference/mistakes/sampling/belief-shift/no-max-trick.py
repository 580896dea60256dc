"""Large scores overflow exp, and very negative ones underflow it to 0. Subtract each list's own largest
score before exp, both before the nudge and after it."""

import math


def _softmax(scores):
    weights = [math.exp(score) for score in scores]
    return [weight / sum(weights) for weight in weights]
