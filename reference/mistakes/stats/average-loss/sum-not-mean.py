"""This is the total of the losses. Divide it by the number of predictions."""

import stats


def average_loss(predictions, answers):
    return sum(map(stats.cross_entropy, predictions, answers))
