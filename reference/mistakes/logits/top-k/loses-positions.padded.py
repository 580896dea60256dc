def top_k(probs, k):
    return normalize(sorted(probs, reverse=True)[:k]) + [0.0] * (len(probs) - k)
