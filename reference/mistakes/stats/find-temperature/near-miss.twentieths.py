import stats


def find_temperature(scores, target):
    tries = [step / 20 for step in range(10, 201)]
    return min(tries, key=lambda t: abs(max(stats.softmax([score / t for score in scores])) - target))
