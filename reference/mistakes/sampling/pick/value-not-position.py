"""That is the chosen probability. Return its position."""

import itertools


def pick(probs, u):
    return probs[sum(total <= u for total in itertools.accumulate(probs))]
