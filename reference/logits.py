"""Chapter `logits`: softmax in two steps."""

import math


def exponentiate(scores: list[float]) -> list[float]:
    return [math.exp(score) for score in scores]


def normalize(weights: list[float]) -> list[float]:
    whole = math.fsum(weights)
    return [weight / whole for weight in weights]


def word_probabilities(scores: dict[str, float]) -> dict[str, float]:
    top = max(scores.values())
    probs = normalize(exponentiate([score - top for score in scores.values()]))
    return dict(zip(scores, probs, strict=True))


def hard_max(scores: list[float]) -> list[float]:
    winner = scores.index(max(scores))
    return [float(position == winner) for position in range(len(scores))]


def top_k(probs: list[float], k: int) -> list[float]:
    # The sort is stable, even in reverse, so ties go to the lowest position.
    kept = set(sorted(range(len(probs)), key=probs.__getitem__, reverse=True)[:k])
    return normalize([p if position in kept else 0.0 for position, p in enumerate(probs)])
