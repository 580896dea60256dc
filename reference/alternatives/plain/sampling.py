"""Chapter `sampling`, with textbook loops and a home-made generator."""

import math


def pick(probs, u):
    for i in range(len(probs)):
        if u < probs[i]:
            return i
        u -= probs[i]
    return len(probs) - 1


def sample(probs, n, seed):
    state, draws = seed, []
    for _ in range(n):
        state = (1664525 * state + 1013904223) % 2**32
        draws.append(pick(probs, state / 2**32))
    return draws


def shares(scores, temperature=1.0):
    top = max(scores)
    weights = [math.exp((score - top) / temperature) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


def choose(logits, temperature, u):
    if temperature > 0:
        return pick(shares(logits, temperature), u)
    return max(range(len(logits)), key=lambda i: logits[i])


def belief_shift(scores, index, nudge):
    nudged = list(scores)
    nudged[index] += nudge
    return shares(nudged)[index] - shares(scores)[index]


def expected_loss(losses, counts):
    seen = []
    for i in range(len(losses)):
        seen += [losses[i]] * counts[i]
    return sum(seen) / len(seen)
