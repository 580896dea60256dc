"""This treats the ill and the well as equally common. Weight each rate by the size of its group: prior
for the ill, 1 - prior for the well."""


def posterior(prior, sensitivity, false_positive_rate):
    return sensitivity / (sensitivity + false_positive_rate)
