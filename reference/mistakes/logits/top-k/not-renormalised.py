"""The right entries are kept, but they no longer add up to 1. Divide each by the total of those kept."""


def top_k(probs, k):
    kept = sorted(range(len(probs)), key=lambda position: -probs[position])[:k]
    return [p if position in kept else 0.0 for position, p in enumerate(probs)]
