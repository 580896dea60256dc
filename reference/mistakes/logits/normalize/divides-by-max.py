"""This divides by the largest weight, so the results don't add up to 1. Divide by the total."""


def normalize(weights):
    return [weight / max(weights) for weight in weights]
