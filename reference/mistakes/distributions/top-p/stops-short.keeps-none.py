import itertools


def top_p(probs, p):
    ranking = _ranking(probs)
    totals = itertools.accumulate(probs[position] for position in ranking)
    kept = ranking[: sum(total <= p for total in totals)]
    mass = sum(probs[position] for position in kept)
    return [prob * (position in kept) / mass for position, prob in enumerate(probs)]
