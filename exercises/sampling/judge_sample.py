"""Judges a sampler by the statistics of its draws, as every generator gives different ones.

A right sampler is rejected with probability at most RISK for each call that is judged:

1. Every tally is binomial(trials, p): the draws equal to a position, the draws up to a position, and the
   matching pairs among disjoint pairs of draws, where p is the sum of the squared probabilities. By
   Chernoff's bound, trials * KL(tally / trials, p) exceeds t with probability at most exp(-t) on each side.
2. Another seed's list, or its counts, may equal the first seed's unless their own probability is below
   exp(-t). Whatever the first seed gave, an independent list is thus refused with probability below exp(-t).
3. With k positions there are 2k + 2 tallies of two sides each, and 2 other seeds compared in 2 ways: 4k + 8
   events. So t = ln((4k + 8) / RISK) keeps their union within RISK.

The other tests never fail a right sampler. The exercise has under 100 calls, which makes under 1e-9 a run.
"""

import math
from collections import Counter
from itertools import accumulate, groupby
from operator import eq

from grader.checks import reject

RISK = 1e-11
SEEDS = 2**32
SEED_TEST_DRAWS = 200
# The second is a multiple of 2**20 and 10**4, to notice a seed that is cut down to its last digits.
SEED_STEPS = (1, 655_360_000)


def sample(function, probs, n, seed):
    def draw(count, seed):
        return _checked(function(probs, count, seed), len(probs), count)

    draws = draw(n, seed)
    if complaint := _wrong_share(draws, probs):
        mistake = _explain(draw, draws, probs)
        draw(n, seed)  # the student is shown the last call
        reject(complaint, mistake=mistake)
    _check_independence(draws, probs)
    _check_seeds(draw, probs, min(n, SEED_TEST_DRAWS), seed)


def threshold(size):
    return math.log((4 * size + 8) / RISK)


def implausible(tally, trials, p, size):
    sides = [(tally, trials * p), (trials - tally, trials * (1 - p))]
    evidence = sum(seen * math.log(seen / due) if due > 0 else math.inf for seen, due in sides if seen)
    return evidence > threshold(size)


def _checked(draws, size, count):
    if not isinstance(draws, list | tuple) or len(draws) != count:
        reject(f"It should be a list of length {count}.")
    if not set(map(type, draws)) <= {int, float} or not set(draws) <= set(range(size)):
        reject(f"Each draw should be a position: a whole number from 0 to {size - 1}.")
    return list(map(int, draws))


def _wrong_share(draws, probs):
    n, counted = len(draws), Counter(draws)
    counts = [counted[position] for position in range(len(probs))]
    for subject, tallies, shares in (
        ("Position", counts, probs),
        ("Positions 0 to", accumulate(counts), accumulate(probs)),
    ):
        for position, (tally, share) in enumerate(zip(tallies, shares, strict=True)):
            if implausible(tally, n, share, len(probs)):
                return f"{subject} {position} won {tally} of the {n} draws, not about {n * share:.0f}."
    return None


def _explain(draw, draws, probs):
    if len(set(draws)) > 1:
        return None if _wrong_share(draws, [1 / len(probs)] * len(probs)) else "ignores-probabilities"
    winners = {draws[0]} | {draw(1, step * 123_456_789)[0] for step in range(1, 25)}
    if len(winners) > 1:
        return "reseeds-every-draw"
    return "always-greedy" if probs[draws[0]] == max(probs) else None


def _check_independence(draws, probs):
    half, chance = len(draws) // 2, math.fsum(p * p for p in probs)
    for which, firsts, seconds in (
        ("Neighbouring draws", draws[::2], draws[1::2]),
        (f"Draws {half} apart", draws[:half], draws[half:]),
    ):
        matches = sum(map(eq, firsts, seconds))
        if implausible(matches, half, chance, len(probs)):
            grouped = sum(1 for _ in groupby(draws)) == len(set(draws))
            reject(
                f"{which} match {matches / half:.0%} of the time. By chance it would be {chance:.0%}.",
                mistake="grouped-draws" if grouped else None,
            )


def _check_seeds(draw, probs, n, seed):
    first = draw(n, seed)
    if draw(n, seed) != first:
        reject("The same call gave a different list just before.", mistake="ignores-seed")
    counts, limit = Counter(first), threshold(len(probs))
    if not all(probs[position] for position in counts):
        reject("It drew a position whose probability is 0.")
    log_list = sum(count * math.log(probs[position]) for position, count in counts.items())
    log_counts = log_list + math.lgamma(n + 1) - sum(math.lgamma(count + 1) for count in counts.values())
    for step in SEED_STEPS:
        other = draw(n, (seed + step) % SEEDS)
        if other == first and -log_list > limit:
            reject(f"The seed {seed} gave the very same list.", mistake="fixed-seed")
        if Counter(other) == counts and -log_counts > limit:
            reject(f"The seed {seed} gave the very same counts. Independent draws have no fixed quotas.")
