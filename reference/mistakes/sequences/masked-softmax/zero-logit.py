"""A masked logit is treated as 0, but exp(0) is 1, so it still gets a share. It is the weight, after exp,
that has to be 0."""


def masked_softmax(logits, allowed):
    return _softmax([logit if kept else 0.0 for logit, kept in zip(logits, allowed, strict=True)])
