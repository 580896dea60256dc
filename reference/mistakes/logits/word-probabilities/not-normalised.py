"""These are still weights, which don't add up to 1. Divide each by their total."""

import math


def word_probabilities(scores):
    top = max(scores.values())
    return {word: math.exp(score - top) for word, score in scores.items()}
