"""Chapter `sampling`: expectation and rolling the dice."""

import math
import random


def pick(probs: list[float], u: float) -> int:
    running = 0.0
    for position, prob in enumerate(probs):
        running += prob
        if running > u:
            return position
    # Rounding can leave the total just short of u.
    return max(position for position, prob in enumerate(probs) if prob > 0)


def sample(probs: list[float], n: int, seed: int) -> list[int]:
    rng = random.Random(seed)
    return [pick(probs, rng.random()) for _ in range(n)]


def choose(logits: list[float], temperature: float, u: float) -> int:
    if temperature == 0:
        return logits.index(max(logits))
    return pick(_softmax([logit / temperature for logit in logits]), u)


def belief_shift(scores: list[float], index: int, nudge: float) -> float:
    return _softmax(_nudged(scores, index, nudge))[index] - _softmax(scores)[index]


def expected_loss(losses: list[float], counts: list[int]) -> float:
    return math.fsum(loss * count for loss, count in zip(losses, counts, strict=True)) / sum(counts)


def _softmax(scores: list[float]) -> list[float]:
    top = max(scores)
    weights = [math.exp(score - top) for score in scores]
    whole = math.fsum(weights)
    return [weight / whole for weight in weights]


def _nudged(scores: list[float], index: int, nudge: float) -> list[float]:
    return [score + nudge if position == index else score for position, score in enumerate(scores)]
