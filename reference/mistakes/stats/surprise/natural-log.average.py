import math


def average_surprise(probs):
    return -sum(p * math.log(p) for p in probs)
