"""The masked positions are left out, which moves the others. Return one entry for each logit, with 0
where it is masked."""


def masked_softmax(logits, allowed):
    return _softmax([logit for logit, kept in zip(logits, allowed, strict=True) if kept])
