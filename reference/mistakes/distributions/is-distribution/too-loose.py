"""This lets the total be more than 1e-6 away from 1. Compare the distance with 1e-6 yourself: NumPy's and
PyTorch's `isclose` add a relative tolerance of their own."""


def is_distribution(probs):
    return all(p >= 0 for p in probs) and abs(sum(probs) - 1) <= 1e-5
