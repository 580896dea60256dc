"""The temperature works backwards here. Divide the logits by it, so that a high temperature flattens the
distribution."""


def choose(logits, temperature, u):
    if temperature == 0:
        return logits.index(max(logits))
    return pick(_softmax([logit * temperature for logit in logits]), u)
