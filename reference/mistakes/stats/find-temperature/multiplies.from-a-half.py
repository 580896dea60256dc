import stats


def find_temperature(scores, target):
    for t in [step / 100 for step in range(50, 1001)]:
        if abs(max(stats.softmax([score * t for score in scores])) - target) < 0.01:
            return t
    return None
