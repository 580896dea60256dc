import stats


def bigger_penalty(probs_a, answer_a, probs_b, answer_b):
    return "a" if stats.entropy(probs_a) > stats.entropy(probs_b) else "b"
