"""That is the largest probability itself. Return its position in the list."""


def mode(probs):
    return max(probs)
