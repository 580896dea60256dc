"""The search ends without returning a temperature. Cover all of 0.5 to 10 in steps of 0.01, and accept a t
whose largest probability, wherever it is in the list, is within 0.01."""

import stats


def find_temperature(scores, target):
    for t in [step / 10 for step in range(5, 101)]:
        if abs(max(stats.softmax([score / t for score in scores])) - target) < 0.01:
            return t
    return None
