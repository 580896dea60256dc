"""Only the last value counts here. Add each product to the running total instead of replacing it."""


def expected_value(values, probs):
    return values[-1] * probs[-1]
