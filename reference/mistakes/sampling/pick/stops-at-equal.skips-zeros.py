import itertools


def pick(probs, u):
    totals = enumerate(itertools.accumulate(probs))
    return next(position for position, total in totals if total >= u and probs[position] > 0)
