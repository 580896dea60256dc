"""This divides by the number of weights, so the results don't add up to 1. Divide by their total."""


def normalize(weights):
    return [weight / len(weights) for weight in weights]
