from math import exp, log


def sequence_log_prob(conditionals):
    total = 0.0
    for p in conditionals:
        if p == 0:
            return float("-inf")
        total += log(p)
    return total


def mean_nll(conditionals):
    return -sequence_log_prob(conditionals) / len(conditionals)


def apply_temperature(logits, temperature):
    return masked_softmax([logit / temperature for logit in logits], [True] * len(logits))


def masked_softmax(logits, allowed):
    positions = [i for i in range(len(logits)) if allowed[i]]
    top = max(logits[i] for i in positions)
    total = 0.0
    for i in positions:
        total += exp(logits[i] - top)
    probs = [0] * len(logits)
    for i in positions:
        probs[i] = exp(logits[i] - top) / total
    return probs


def posterior(prior, sensitivity, false_positive_rate):
    symptom = false_positive_rate + prior * (sensitivity - false_positive_rate)
    return sensitivity / symptom * prior
