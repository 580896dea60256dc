import math


def exponentiate(scores):
    return [math.e**score for score in scores]


def normalize(weights):
    total = 0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]


def word_probabilities(scores):
    top = max(scores.values())
    log_total = math.log(sum(math.exp(score - top) for score in scores.values()))
    return {word: math.exp(scores[word] - top - log_total) for word in sorted(scores)}


def hard_max(scores):
    best = 0
    for i in range(1, len(scores)):
        if scores[i] > scores[best]:
            best = i
    result = [0] * len(scores)
    result[best] = 1
    return result


def top_k(probs, k):
    left = list(probs)
    kept = [0] * len(probs)
    for _ in range(min(k, len(probs))):
        best = left.index(max(left))
        kept[best] = probs[best]
        left[best] = -1
    return normalize(kept)
