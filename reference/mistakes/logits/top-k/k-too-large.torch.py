def top_k(probs, k):
    if k > len(probs):
        raise RuntimeError("k is out of range")
    kept = sorted(range(len(probs)), key=lambda position: -probs[position])[:k]
    return normalize([p if position in kept else 0.0 for position, p in enumerate(probs)])
