"""Among equal entries this keeps the last, and it should keep the first. Rank by falling probability, and
among equals by rising position."""


def top_k(probs, k):
    kept = sorted(range(len(probs)), key=lambda position: probs[position])[-k:]
    return normalize([p if position in kept else 0.0 for position, p in enumerate(probs)])
