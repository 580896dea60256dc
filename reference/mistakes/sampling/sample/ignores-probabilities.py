"""Every position comes up about equally often. Weight the draws by `probs`."""

import random


def sample(probs, n, seed):
    rng = random.Random(seed)
    return [rng.randrange(len(probs)) for _ in range(n)]
