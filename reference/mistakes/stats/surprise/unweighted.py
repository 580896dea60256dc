"""The surprises aren't weighted by how often they happen. Multiply each by its probability, and add."""

import stats


def average_surprise(probs):
    return stats.mean(surprises(probs))
