def top_k(probs, k):
    cutoff = min(sorted(probs)[-k:])
    return [p if p >= cutoff else 0.0 for p in probs]
