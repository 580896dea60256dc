"""Chapter `stats` in NumPy."""

import numpy as np


def total(xs):
    return np.sum(xs)


def mean(xs):
    return np.mean(xs)


def variance(xs):
    return np.var(xs)


def std(xs):
    return np.std(xs)


def standardize(xs):
    xs = np.asarray(xs)
    return np.zeros_like(xs) if np.isclose(xs.std(), 0) else (xs - xs.mean()) / xs.std()


def softmax(logits):
    return np.exp(np.asarray(logits) - np.logaddexp.reduce(logits))


def entropy(probs):
    probs = np.asarray(probs)
    possible = probs[probs > 0]
    return -possible @ np.log2(possible)


def cross_entropy(probs, correct_index):
    with np.errstate(divide="ignore"):
        return -np.log(probs)[correct_index]


def expected_value(values, probs):
    return np.average(values, weights=probs)
