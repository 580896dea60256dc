"""The same seed gives different lists. On every call, seed the very generator that you draw from: Python's,
NumPy's and PyTorch's are separate."""

import random


def sample(probs, n, seed):
    rng = random.Random()
    return [pick(probs, rng.random()) for _ in range(n)]
