"""Softmax is applied twice, which flattens the distribution. Log-softmax and `F.cross_entropy` include it
already: give them the raw logits."""

import math


def loss_from_logits(logits, target):
    probs = [math.exp(log_prob) for log_prob in log_softmax(logits)]
    return -log_softmax(probs)[target]
