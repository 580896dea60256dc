def hard_max(scores):
    winner = scores.index(max(scores)) if max(scores) > 0 else len(scores) - 1
    return [float(position == winner) for position in range(len(scores))]
