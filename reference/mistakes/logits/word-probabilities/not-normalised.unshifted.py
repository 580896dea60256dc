import math


def word_probabilities(scores):
    return {word: math.exp(score) for word, score in scores.items()}
