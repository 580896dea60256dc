import itertools


def pick(probs, u):
    return min(len(probs) - 1, 1 + sum(total <= u for total in itertools.accumulate(probs)))
