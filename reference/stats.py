"""Chapter `stats`: probability, logs and softmax."""

import math


def total(xs: list[float]) -> float:
    return math.fsum(xs)


def mean(xs: list[float]) -> float:
    return total(xs) / len(xs)


def variance(xs: list[float]) -> float:
    centre = mean(xs)
    return mean([(x - centre) ** 2 for x in xs])


def std(xs: list[float]) -> float:
    return math.sqrt(variance(xs))


def standardize(xs: list[float]) -> list[float]:
    centre, spread = mean(xs), std(xs)
    return [(x - centre) / spread if spread else 0.0 for x in xs]


def softmax(logits: list[float]) -> list[float]:
    top = max(logits)
    weights = [math.exp(logit - top) for logit in logits]
    whole = total(weights)
    return [weight / whole for weight in weights]


def entropy(probs: list[float]) -> float:
    return total([-p * math.log2(p) for p in probs if p > 0])


def cross_entropy(probs: list[float], correct_index: int) -> float:
    p = probs[correct_index]
    # Negating ln 1 would show students an expected value of -0.0.
    return 0.0 - math.log(p) if p > 0 else math.inf


def expected_value(values: list[float], probs: list[float]) -> float:
    return total([value * p for value, p in zip(values, probs, strict=True)])
