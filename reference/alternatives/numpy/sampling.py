"""Chapter `sampling`, with NumPy in float32."""

import numpy as np


def floats(values):
    return np.array(values, dtype=np.float32)


def softmax(scores):
    weights = np.exp(scores - scores.max())
    return weights / weights.sum()


def pick(probs, u):
    return np.searchsorted(floats(probs).cumsum(), u, side="right")


def sample(probs, n, seed):
    return np.random.default_rng(seed).choice(len(probs), size=n, p=probs)


def choose(logits, temperature, u):
    logits = floats(logits)
    return pick(softmax(logits / temperature), u) if temperature else logits.argmax()


def belief_shift(scores, index, nudge):
    before = floats(scores)
    after = before.copy()
    after[index] += nudge
    return (softmax(after) - softmax(before))[index]


def expected_loss(losses, counts):
    return np.average(floats(losses), weights=floats(counts))
