"""That is in bits. This loss uses the natural log."""

import math


def loss_from_logits(logits, target):
    return -log_softmax(logits)[target] / math.log(2)
