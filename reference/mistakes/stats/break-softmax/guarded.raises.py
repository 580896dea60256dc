import math


def naive_softmax(scores):
    weights = [math.exp(score) for score in scores]
    if not any(weights):
        raise ValueError("the scores are out of range")
    return [weight / sum(weights) for weight in weights]
