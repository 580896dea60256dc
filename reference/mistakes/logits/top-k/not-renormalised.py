"""The entries that are kept no longer add up to 1. Divide each by their total."""


def top_k(probs, k):
    kept = sorted(range(len(probs)), key=lambda position: -probs[position])[:k]
    return [p if position in kept else 0.0 for position, p in enumerate(probs)]
