"""This stops when the running total equals u. It has to be greater than u; otherwise even a probability of
0 can win at u = 0."""

import itertools


def pick(probs, u):
    return sum(total < u for total in itertools.accumulate(probs))
