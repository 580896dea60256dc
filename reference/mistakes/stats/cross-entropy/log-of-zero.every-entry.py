import math


def cross_entropy(probs, correct_index):
    return [-math.log(p) for p in probs][correct_index]
