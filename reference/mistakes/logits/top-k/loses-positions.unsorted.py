def top_k(probs, k):
    kept = sorted(range(len(probs)), key=lambda position: -probs[position])[:k]
    return normalize([probs[position] for position in sorted(kept)])
