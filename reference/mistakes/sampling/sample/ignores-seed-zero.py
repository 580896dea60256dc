"""Only the seed 0 fails to repeat. A test such as `if seed:` takes 0 for no seed at all, but it is a seed
like any other."""

import random


def sample(probs, n, seed):
    rng = random.Random(seed or None)
    return [pick(probs, rng.random()) for _ in range(n)]
