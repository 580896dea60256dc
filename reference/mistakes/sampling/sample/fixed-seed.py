"""Different seeds give the same list. Seed the generator with the whole of the `seed` argument, not with a
fixed number."""

import random


def sample(probs, n, seed):
    rng = random.Random(42)
    return [pick(probs, rng.random()) for _ in range(n)]
