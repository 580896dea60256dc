"""That is the probability after the nudge. Subtract the one before it."""


def belief_shift(scores, index, nudge):
    return _softmax(_nudged(scores, index, nudge))[index]
