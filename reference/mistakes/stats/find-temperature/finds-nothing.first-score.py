import stats


def find_temperature(scores, target):
    for t in [step / 100 for step in range(50, 1001)]:
        if abs(stats.softmax([score / t for score in scores])[0] - target) < 0.01:
            return t
    return None
