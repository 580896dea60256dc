"""This gives the larger loss itself. Return "a" or "b", to say whose it is."""

import stats


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return max(stats.cross_entropy(probs_a, answer_a), stats.cross_entropy(probs_b, answer_b))
