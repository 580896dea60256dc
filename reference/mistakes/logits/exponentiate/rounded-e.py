"""This uses a rounded value of e, and the error grows with the score. Use the exp function."""


def exponentiate(scores):
    return [2.718**score for score in scores]
