"""These are the exponentials, which don't add up to 1. Divide each one by their total."""

import math


def softmax(logits):
    return [math.exp(logit - max(logits)) for logit in logits]
