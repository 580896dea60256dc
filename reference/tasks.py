"""Chapter `stats`: six tasks that put the module to use."""

import math

import stats


def die_entropy(sides: int) -> float:
    return math.log2(sides)


def surprises(probs: list[float]) -> list[float]:
    return [math.log2(1 / p) for p in probs]


def most_surprising(probs: list[float]) -> int:
    return probs.index(min(probs))


def average_surprise(probs: list[float]) -> float:
    return stats.entropy(probs)


def naive_softmax(scores: list[float]) -> list[float]:
    weights = [math.exp(score) for score in scores]
    whole = stats.total(weights)
    return [weight / whole for weight in weights]


def find_temperature(scores: list[float], target: float) -> float:
    cold, hot = 0.5, 10.0
    while hot - cold > 1e-9:
        middle = (cold + hot) / 2
        if max(stats.softmax([score / middle for score in scores])) > target:
            cold = middle
        else:
            hot = middle
    return cold


def average_loss(predictions: list[list[float]], answers: list[int]) -> float:
    pairs = zip(predictions, answers, strict=True)
    return stats.mean([stats.cross_entropy(probs, answer) for probs, answer in pairs])


def bigger_penalty(probs_a: list[float], answer_a: int, probs_b: list[float], answer_b: int) -> str:
    return "a" if stats.cross_entropy(probs_a, answer_a) > stats.cross_entropy(probs_b, answer_b) else "b"
