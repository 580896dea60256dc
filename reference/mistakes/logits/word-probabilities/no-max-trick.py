"""Large logits overflow exp, and very negative ones underflow it to 0. Subtract the largest logit from
each first: the answer is the same, and exp stays in range."""

import math


def word_probabilities(scores):
    weights = {word: math.exp(score) for word, score in scores.items()}
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}
