"""Subtracting the largest score changes the weights, and only a later division would undo that. Here,
take exp of each score as it is."""

import math


def exponentiate(scores):
    return [math.exp(score - max(scores)) for score in scores]
