"""That is 1 over the perplexity. The loss of a token is minus the log of its probability."""

import math


def perplexity(probs_of_truth):
    return math.exp(sum(map(math.log, probs_of_truth)) / len(probs_of_truth))
