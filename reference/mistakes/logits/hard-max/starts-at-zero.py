"""This misses the top score when all are negative, as happens when the best so far starts at 0. Start
from the first score."""


def hard_max(scores):
    winner = scores.index(max(scores)) if max(scores) > 0 else 0
    return [float(position == winner) for position in range(len(scores))]
