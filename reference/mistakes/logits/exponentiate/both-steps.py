"""That is the whole of softmax. This step only takes exp: don't divide by the total yet."""

import math


def exponentiate(scores):
    weights = [math.exp(score) for score in scores]
    return normalize(weights)
