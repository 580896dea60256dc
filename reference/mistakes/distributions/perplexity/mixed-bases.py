"""The log and the power use different bases. Use the natural log together with exp."""

import math


def perplexity(probs_of_truth):
    return math.exp(-sum(map(math.log2, probs_of_truth)) / len(probs_of_truth))
