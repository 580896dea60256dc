"""This ignores the probabilities, so a rare value counts as much as a common one. Multiply each value by
its probability, and add."""


def expected_value(values, probs):
    return mean(values)
