"""The shares are right, but equal positions come in blocks. Make each draw on its own, and return the draws
in the order that they were made."""

import random


def sample(probs, n, seed):
    rng = random.Random(seed)
    return sorted([pick(probs, rng.random()) for _ in range(n)])
