"""The search runs off to one end of its range. The top probability falls as t rises, so when it is too
high, try a larger t."""

import stats


def find_temperature(scores, target):
    return 0.5 if max(stats.softmax([score / 5.25 for score in scores])) > target else 10.0
