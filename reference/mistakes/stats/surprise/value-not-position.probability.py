def most_surprising(probs):
    return min(probs)
