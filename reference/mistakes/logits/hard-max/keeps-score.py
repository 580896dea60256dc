"""That is the right place, but it holds the score itself. The winner gets a probability of 1."""


def hard_max(scores):
    winner = scores.index(max(scores))
    return [score if position == winner else 0.0 for position, score in enumerate(scores)]
