import itertools


def top_p(probs, p):
    ranking = _ranking(probs)
    totals = itertools.accumulate(probs[position] for position in ranking)
    return _keep_only(probs, set(ranking[: sum(total <= p for total in totals)]))
