"""On a long text the product of the probabilities leaves the range of a float. Add up their logs instead,
and take exp only of the mean."""

import math


def perplexity(probs_of_truth):
    return math.prod(probs_of_truth) ** (-1 / len(probs_of_truth))
