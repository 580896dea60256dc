"""The probabilities have left their positions, and a position is what says which word is meant. Return a
list as long as probs, with each kept entry where it was."""


def top_k(probs, k):
    return normalize(sorted(probs, reverse=True)[:k])
