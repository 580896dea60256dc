"""This divides the scores themselves by their sum. Take exp of each score first, so that all are
positive."""


def softmax(logits):
    return [logit / sum(logits) for logit in logits]
