"""The sign is wrong. The log of a probability is never positive, so each loss needs a minus in front."""

import stats


def average_loss(predictions, answers):
    return -sum(map(stats.cross_entropy, predictions, answers)) / len(answers)
