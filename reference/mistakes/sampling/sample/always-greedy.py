"""This always returns the most probable position, which is greedy decoding. Use a fresh random number for
each draw, so that every position wins its share."""


def sample(probs, n, seed):
    return [probs.index(max(probs))] * n
