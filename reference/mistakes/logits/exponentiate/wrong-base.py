"""These are powers of another number than e. Use the exp function."""


def exponentiate(scores):
    return [2**score for score in scores]
