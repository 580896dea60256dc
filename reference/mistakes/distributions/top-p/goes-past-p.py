"""When the total is exactly p, this keeps one entry more. A total that equals p has reached it, so stop
there."""

import itertools


def top_p(probs, p):
    ranking = _ranking(probs)
    totals = itertools.accumulate(probs[position] for position in ranking)
    return _keep_only(probs, set(ranking[: 1 + sum(total <= p for total in totals)]))
