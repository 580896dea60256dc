"""Chapter `stats` in textbook loops."""

import math


def total(xs):
    result = 0
    for x in xs:
        result += x
    return result


def mean(xs):
    return total(xs) / len(xs)


def variance(xs):
    squares = 0
    for x in xs:
        squares += (x - mean(xs)) * (x - mean(xs))
    return squares / len(xs)


def std(xs):
    return variance(xs) ** 0.5


def standardize(xs):
    if std(xs) == 0:
        return [0] * len(xs)
    return [(x - mean(xs)) / std(xs) for x in xs]


def softmax(logits):
    weights = []
    for logit in logits:
        weights.append(math.e ** (logit - max(logits)))
    return [weight / total(weights) for weight in weights]


def entropy(probs):
    bits = 0
    for p in probs:
        if p != 0:
            bits += p * math.log(1 / p, 2)
    return bits


def cross_entropy(probs, correct_index):
    try:
        return -math.log(probs[correct_index])
    except ValueError:
        return float("inf")


def expected_value(values, probs):
    result = 0
    for i in range(len(values)):
        result += values[i] * probs[i]
    return result
