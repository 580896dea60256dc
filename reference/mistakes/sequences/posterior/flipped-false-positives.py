"""This counts the well people who don't show the symptom. The false positive rate is already the share who
do, so don't subtract it from 1."""


def posterior(prior, sensitivity, false_positive_rate):
    ill = prior * sensitivity
    return ill / (ill + (1 - prior) * (1 - false_positive_rate))
