import math


def cross_entropy(probs, correct_index):
    return -math.log(max(probs[correct_index], 1e-8))
