"""This multiplies the logits by the temperature, so a high one sharpens where it should flatten. Divide
by it."""


def apply_temperature(logits, temperature):
    return _softmax([logit * temperature for logit in logits])
