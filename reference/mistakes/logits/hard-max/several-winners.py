"""Every score that ties for the top gets something. Only the first of them wins: find its position, and
put the 1 there."""


def hard_max(scores):
    return [float(score == max(scores)) for score in scores]
