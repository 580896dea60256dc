"""A tie goes to the last of the top scores here, and it should go to the first. A later score takes over
only if it is strictly greater."""


def hard_max(scores):
    winner = max(range(len(scores)), key=lambda position: (scores[position], position))
    return [float(position == winner) for position in range(len(scores))]
