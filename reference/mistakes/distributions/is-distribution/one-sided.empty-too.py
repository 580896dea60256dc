def is_distribution(probs):
    return all(p >= 0 for p in probs) and sum(probs) - 1 <= 1e-6
