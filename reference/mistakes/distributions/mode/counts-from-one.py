"""That is one too high. Positions count from 0."""


def mode(probs):
    return probs.index(max(probs)) + 1
