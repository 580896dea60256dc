"""The largest score is subtracted in the weights but not in their total. Make the list of weights once, and
divide by the total of that same list."""

import math


def softmax(logits):
    whole = sum(math.exp(logit) for logit in logits)
    return [math.exp(logit - max(logits)) / whole for logit in logits]
