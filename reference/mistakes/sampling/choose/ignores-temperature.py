"""Every temperature above 0 acts like 1. Divide the logits by it before softmax: dividing the probabilities
cancels out."""


def choose(logits, temperature, u):
    if temperature == 0:
        return logits.index(max(logits))
    return pick(_softmax(logits), u)
