"""This only subtracts the largest logit. Also subtract the log of the sum of the exps, which is softmax's
division."""


def log_softmax(logits):
    return [logit - max(logits) for logit in logits]
