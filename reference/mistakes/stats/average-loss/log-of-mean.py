"""This averages the probabilities and then takes one log. Take each prediction's loss first, and average
those."""

import math

import stats


def average_loss(predictions, answers):
    return -math.log(stats.mean([probs[answer] for probs, answer in zip(predictions, answers, strict=True)]))
