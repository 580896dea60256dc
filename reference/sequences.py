"""Chapter `sequences`: conditioning, the chain rule and temperature."""

import math


def _softmax(logits: list[float], temperature: float = 1) -> list[float]:
    top = max(logits)
    weights = [math.exp((logit - top) / temperature) for logit in logits]
    whole = math.fsum(weights)
    return [weight / whole for weight in weights]


def sequence_log_prob(conditionals: list[float]) -> float:
    return -math.inf if 0 in conditionals else math.fsum(map(math.log, conditionals))


def mean_nll(conditionals: list[float]) -> float:
    return math.fsum(-math.log(p) for p in conditionals) / len(conditionals)


def apply_temperature(logits: list[float], temperature: float) -> list[float]:
    return _softmax(logits, temperature)


def masked_softmax(logits: list[float], allowed: list[bool]) -> list[float]:
    return _softmax([logit if kept else -math.inf for logit, kept in zip(logits, allowed, strict=True)])


def posterior(prior: float, sensitivity: float, false_positive_rate: float) -> float:
    ill = prior * sensitivity
    return ill / (ill + (1 - prior) * false_positive_rate)
