"""Chapter `distributions`: the next-token distribution."""

import math


def is_distribution(probs: list[float]) -> bool:
    return all(p >= 0 for p in probs) and abs(math.fsum(probs) - 1) <= 1e-6


def mode(probs: list[float]) -> int:
    return probs.index(max(probs))


def entropy_nats(probs: list[float]) -> float:
    return math.fsum(-p * math.log(p) for p in probs if p > 0)


def log_softmax(logits: list[float]) -> list[float]:
    top = max(logits)
    log_total = math.log(math.fsum(math.exp(logit - top) for logit in logits))
    return [logit - top - log_total for logit in logits]


def loss_from_logits(logits: list[float], target: int) -> float:
    return -log_softmax(logits)[target]


def top_p(probs: list[float], p: float) -> list[float]:
    kept, mass = set(), 0.0
    for position in _ranking(probs):
        kept.add(position)
        mass += probs[position]
        if mass >= p:
            break
    return _keep_only(probs, kept)


def _ranking(probs: list[float]) -> list[int]:
    return sorted(range(len(probs)), key=lambda position: -probs[position])


def _keep_only(probs: list[float], kept: set[int]) -> list[float]:
    mass = math.fsum(probs[position] for position in kept)
    return [prob / mass if position in kept else 0.0 for position, prob in enumerate(probs)]


def perplexity(probs_of_truth: list[float]) -> float:
    return math.exp(-math.fsum(map(math.log, probs_of_truth)) / len(probs_of_truth))
