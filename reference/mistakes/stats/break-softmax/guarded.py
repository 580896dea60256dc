"""Something here steps in on extreme scores: a test, a caught error, a clamp or a small added number. Take
it out, so that you can see what the bare formula does."""

import math


def naive_softmax(scores):
    weights = [math.exp(score) for score in scores]
    return [weight / (sum(weights) or 1) for weight in weights]
