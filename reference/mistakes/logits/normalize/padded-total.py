"""Tiny weights come out as about 0, as happens when a small number is added to the total, or a small
total is taken for 0. The total is always positive, so divide by it as it is."""


def normalize(weights):
    return [weight / (sum(weights) + 1e-12) for weight in weights]
