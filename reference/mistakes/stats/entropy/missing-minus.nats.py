import math


def entropy(probs):
    return total([p * math.log(p) for p in probs if p > 0])
