"""That is the mean loss. The perplexity is e raised to it."""

import math


def perplexity(probs_of_truth):
    return -sum(map(math.log, probs_of_truth)) / len(probs_of_truth)
