"""The right entries are kept, but they no longer add up to 1. Divide each by their total."""

_right = top_p


def top_p(probs, p):
    return [prob if share else 0.0 for prob, share in zip(probs, _right(probs, p), strict=True)]
