"""The tasks of chapter `stats` in NumPy."""

import numpy as np


def die_entropy(sides):
    return average_surprise(np.full(sides, 1 / sides))


def surprises(probs):
    return -np.log2(probs)


def most_surprising(probs):
    return np.argmax(surprises(probs))


def average_surprise(probs):
    return np.dot(probs, surprises(probs))


def naive_softmax(scores):
    weights = np.exp(scores)
    return weights / weights.sum()


def find_temperature(scores, target):
    temperatures = np.linspace(0.5, 10, 951)
    weights = np.exp(np.outer(1 / temperatures, scores))
    tops = weights.max(axis=1) / weights.sum(axis=1)
    return temperatures[np.abs(tops - target).argmin()]


def average_loss(predictions, answers):
    return -np.log(np.asarray(predictions)[np.arange(len(answers)), answers]).mean()


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "ab"[np.argmax(-np.log([probs_a[answer_a], probs_b[answer_b]]))]
