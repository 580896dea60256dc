"""All the draws in a list are the same, so one random number is being reused. Seed the generator once,
before the loop, and take a new number from it for each draw."""

import random


def sample(probs, n, seed):
    return [pick(probs, random.Random(seed).random()) for _ in range(n)]
