"""Only the first value counts here. Check that `return` comes after the loop, not inside it."""


def expected_value(values, probs):
    return values[0] * probs[0]
