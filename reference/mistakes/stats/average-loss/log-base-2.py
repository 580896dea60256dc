"""That is in bits, from log2. Cross-entropy here is in nats: use the natural log."""

import math

import stats


def average_loss(predictions, answers):
    return sum(map(stats.cross_entropy, predictions, answers)) / len(answers) / math.log(2)
