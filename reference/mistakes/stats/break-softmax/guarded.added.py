import math


def naive_softmax(scores):
    weights = [math.exp(score) for score in scores]
    return [weight / (sum(weights) + 1e-12) for weight in weights]
