"""These are the exponentials, which don't add up to 1. Divide each one by their total."""

import math


def naive_softmax(scores):
    return [math.exp(score) for score in scores]
