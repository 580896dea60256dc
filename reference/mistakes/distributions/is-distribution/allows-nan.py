"""A NaN gets through. With a NaN, `<` and `>` are both false, so it slips past a test for a negative
entry or a wrong total. Ask whether each entry is `>= 0` instead."""


def is_distribution(probs):
    return not (any(p < 0 for p in probs) or abs(sum(probs) - 1) > 1e-6)
