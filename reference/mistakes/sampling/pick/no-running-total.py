"""This compares u with each probability on its own. Compare it with the total of the probabilities so
far."""


def pick(probs, u):
    return next((position for position, prob in enumerate(probs) if prob > u), len(probs) - 1)
