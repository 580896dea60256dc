"""That is the top score's position. Return a whole list, with 1 at that position and 0 elsewhere."""


def hard_max(scores):
    return scores.index(max(scores))
