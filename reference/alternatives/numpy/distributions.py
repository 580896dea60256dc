"""Chapter `distributions`, with NumPy in float32."""

import numpy as np


def floats(values):
    return np.array(values, dtype=np.float32)


def is_distribution(probs):
    probs = floats(probs)
    return np.all(probs >= 0) and np.isclose(probs.sum(), 1, rtol=0, atol=1e-6)


def mode(probs):
    return floats(probs).argmax()


def entropy_nats(probs):
    probs = floats(probs)
    possible = probs[probs > 0]
    return -(possible * np.log(possible)).sum()


def log_softmax(logits):
    logits = floats(logits)
    top = logits.max()
    return logits - (top + np.log(np.exp(logits - top).sum()))


def loss_from_logits(logits, target):
    return -log_softmax(logits)[target]


def top_p(probs, p):
    probs = floats(probs)
    order = np.argsort(-probs, kind="stable")
    probs[order[np.searchsorted(probs[order].cumsum(), p) + 1 :]] = 0
    return probs / probs.sum()


def perplexity(probs_of_truth):
    return np.exp(-np.log(floats(probs_of_truth)).mean())
