"""This divides the logits themselves by their sum. Take exp of each first, so that all are positive."""


def word_probabilities(scores):
    return {word: score / sum(scores.values()) for word, score in scores.items()}
