import math


def softmax(logits):
    return [math.exp(logit) for logit in logits]
