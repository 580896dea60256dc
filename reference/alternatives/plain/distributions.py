"""Chapter `distributions`, with textbook loops."""

import math


def is_distribution(probs):
    total = 0.0
    for p in probs:
        if math.isnan(p) or p < 0:
            return False
        total += p
    return 1 - 1e-6 <= total <= 1 + 1e-6


def mode(probs):
    best = 0
    for i in range(1, len(probs)):
        if probs[i] > probs[best]:
            best = i
    return best


def entropy_nats(probs):
    entropy = 0.0
    for p in probs:
        if p != 0:
            entropy += p * math.log(1 / p)
    return entropy


def log_sum_exp(logits):
    top = max(logits)
    total = 0.0
    for logit in logits:
        total += math.exp(logit - top)
    return top + math.log(total)


def log_softmax(logits):
    log_total = log_sum_exp(logits)
    return [logit - log_total for logit in logits]


def loss_from_logits(logits, target):
    return log_sum_exp(logits) - logits[target]


def top_p(probs, p):
    left, kept, mass = list(probs), [0.0] * len(probs), 0.0
    while mass < p:
        best = mode(left)
        kept[best], left[best] = probs[best], -1.0
        mass += probs[best]
    return [prob / mass for prob in kept]


def perplexity(probs_of_truth):
    bits = 0.0
    for p in probs_of_truth:
        bits -= math.log2(p)
    return 2 ** (bits / len(probs_of_truth))
