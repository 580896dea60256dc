"""That is the softmax of the weights, but they have been through exp already. Only divide by their
total."""


def normalize(weights):
    powers = exponentiate([weight - max(weights) for weight in weights])
    return [power / sum(powers) for power in powers]
