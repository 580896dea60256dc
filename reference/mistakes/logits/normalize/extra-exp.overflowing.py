def normalize(weights):
    powers = exponentiate(weights)
    return [power / sum(powers) for power in powers]
