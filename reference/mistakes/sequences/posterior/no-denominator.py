"""That is the chance of having both the disease and the symptom. Divide it by the chance of the symptom,
among the ill and the well together."""


def posterior(prior, sensitivity, false_positive_rate):
    return prior * sensitivity
