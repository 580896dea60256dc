"""The masked positions are 0, but they still count in the total, so the rest add up to less than 1.
Divide by the total of the allowed weights only."""


def masked_softmax(logits, allowed):
    return [p if kept else 0.0 for p, kept in zip(_softmax(logits), allowed, strict=True)]
