def posterior(prior, sensitivity, false_positive_rate):
    return prior * sensitivity / prior
