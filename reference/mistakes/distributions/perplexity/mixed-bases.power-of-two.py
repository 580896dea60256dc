import math


def perplexity(probs_of_truth):
    return 2 ** (-sum(map(math.log, probs_of_truth)) / len(probs_of_truth))
