import stats


def find_temperature(scores, target):
    tries = [step / 10 for step in range(5, 101)]
    return min(tries, key=lambda t: abs(max(stats.softmax([score / t for score in scores])) - target))
