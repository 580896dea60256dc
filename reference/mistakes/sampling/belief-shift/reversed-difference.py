"""The sign is the wrong way round. Subtract the probability before the nudge from the one after it."""


def belief_shift(scores, index, nudge):
    return _softmax(scores)[index] - _softmax(_nudged(scores, index, nudge))[index]
