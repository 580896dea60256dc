def hard_max(scores):
    return normalize([float(score == max(scores)) for score in scores])
