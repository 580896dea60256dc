"""This divides by the number of values as well. The probabilities already add up to 1, so the weighted
total is the answer."""


def expected_value(values, probs):
    return mean([value * p for value, p in zip(values, probs, strict=True)])
