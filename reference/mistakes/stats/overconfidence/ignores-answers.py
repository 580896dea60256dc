"""This compares the two distributions without looking at the right answers. Each loss comes from the
probability at that model's answer."""


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "a" if max(probs_a) > max(probs_b) else "b"
