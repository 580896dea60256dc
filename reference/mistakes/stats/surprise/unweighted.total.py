import stats


def average_surprise(probs):
    return stats.total(surprises(probs))
