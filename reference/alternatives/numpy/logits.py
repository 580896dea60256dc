import numpy as np


def exponentiate(scores):
    return np.exp(scores)


def normalize(weights):
    return np.divide(weights, np.sum(weights))


def word_probabilities(scores):
    values = np.fromiter(scores.values(), np.float32)
    return dict(zip(scores, normalize(exponentiate(values - values.max())), strict=True))


def hard_max(scores):
    return np.eye(len(scores))[np.argmax(scores)]


def top_k(probs, k):
    kept = np.array(probs)
    kept[np.argsort(-kept, kind="stable")[k:]] = 0
    return normalize(kept)
