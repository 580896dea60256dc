"""That is the log-probability, which is at most 0. The loss is minus that."""


def loss_from_logits(logits, target):
    return log_softmax(logits)[target]
