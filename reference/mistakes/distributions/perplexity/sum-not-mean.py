"""This takes exp of the total loss, which grows with the text. Divide by the number of tokens first."""

import math


def perplexity(probs_of_truth):
    return math.exp(-sum(map(math.log, probs_of_truth)))
