"""A tie goes to the last of the equal entries here. It should go to the first: let only a strictly larger
entry take over."""


def mode(probs):
    return max(range(len(probs)), key=lambda position: (probs[position], position))
