"""The choice is right, but the letter must be in lower case: "a" or "b"."""


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "A" if probs_a[answer_a] < probs_b[answer_b] else "B"
