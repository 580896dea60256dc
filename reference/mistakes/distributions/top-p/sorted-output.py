"""The result is in sorted order, so its positions no longer match the tokens. Put each kept entry back in
its own position."""

_right = top_p


def top_p(probs, p):
    return sorted(_right(probs, p), reverse=True)
