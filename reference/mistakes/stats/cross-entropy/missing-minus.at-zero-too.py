import math


def cross_entropy(probs, correct_index):
    p = probs[correct_index]
    return math.log(p) if p > 0 else -math.inf
