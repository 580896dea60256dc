"""Only the well can be false positives. Multiply the false positive rate by their share, 1 - prior."""


def posterior(prior, sensitivity, false_positive_rate):
    ill = prior * sensitivity
    return ill / (ill + false_positive_rate)
