"""The predictions go through softmax here, as they do in a library loss that expects scores. They are
probabilities already, so use them as they are."""

import stats


def average_loss(predictions, answers):
    return sum(map(stats.cross_entropy, map(stats.softmax, predictions), answers)) / len(answers)
