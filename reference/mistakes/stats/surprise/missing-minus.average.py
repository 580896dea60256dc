import math


def average_surprise(probs):
    return sum(p * math.log2(p) for p in probs)
