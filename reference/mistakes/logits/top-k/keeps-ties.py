"""More than k entries survive when several tie at the cut. Choose k positions instead of comparing with a
cutoff value; among equals, the lowest positions stay."""


def top_k(probs, k):
    cutoff = min(sorted(probs)[-k:])
    return normalize([p if p >= cutoff else 0.0 for p in probs])
