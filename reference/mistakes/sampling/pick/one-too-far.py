"""That is one position too far. Count from 0, and add a probability to the total before you compare it with
u."""

import itertools


def pick(probs, u):
    return 1 + sum(total <= u for total in itertools.accumulate(probs))
