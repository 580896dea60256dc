import math


def word_probabilities(scores):
    weights = {word: math.exp(x) if abs(x) < 88.7 else math.inf for word, x in scores.items()}
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}
