import math


def entropy(probs):
    return -mean([math.log2(p) for p in probs if p > 0])
