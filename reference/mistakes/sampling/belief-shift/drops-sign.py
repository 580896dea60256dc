"""This gives only the size of the shift. Keep its sign: a nudge down lowers the probability."""


def belief_shift(scores, index, nudge):
    return abs(_softmax(_nudged(scores, index, nudge))[index] - _softmax(scores)[index])
