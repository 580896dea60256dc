"""The numbers are right, but the words are gone. Return a dict that pairs each word with its
probability."""


def word_probabilities(scores):
    top = max(scores.values())
    return normalize(exponentiate([score - top for score in scores.values()]))
