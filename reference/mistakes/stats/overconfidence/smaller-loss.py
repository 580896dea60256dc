"""This picks the model with the smaller loss. Check which way round you compare, and that each loss has its
minus sign."""


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "a" if probs_a[answer_a] > probs_b[answer_b] else "b"
