"""The tasks of chapter `stats` in textbook loops."""

import math

from stats import cross_entropy, entropy, expected_value, softmax


def die_entropy(sides):
    return entropy([1 / sides] * sides)


def surprises(probs):
    return [-math.log(p) / math.log(2) for p in probs]


def most_surprising(probs):
    bits = surprises(probs)
    best = 0
    for i in range(1, len(bits)):
        if bits[i] > bits[best]:
            best = i
    return best


def average_surprise(probs):
    return expected_value(surprises(probs), probs)


def naive_softmax(scores):
    whole = 0
    for score in scores:
        whole += math.exp(score)
    return [math.exp(score) / whole for score in scores]


def find_temperature(scores, target):
    t = 0.01
    while abs(max(softmax([score / t for score in scores])) - target) > 0.01:
        t += 0.01
    return t


def average_loss(predictions, answers):
    loss = 0
    for i in range(len(answers)):
        loss += cross_entropy(predictions[i], answers[i])
    return loss / len(answers)


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    if probs_a[answer_a] < probs_b[answer_b]:
        return "a"
    return "b"
