"""This divides the scores themselves by their sum. Take exp of each score first, so that all are
positive."""


def naive_softmax(scores):
    return [score / sum(scores) for score in scores]
