"""The reference of chapter `sampling` against SciPy, and the bound and the power of the judge of `sample`."""

import math
from bisect import bisect
from itertools import accumulate
from random import Random

import numpy as np
import pytest
from scipy import special, stats

from grader.checking.cases import Rejected
from grader.course.calls import parse_call
from grader.course.generators import Generators
from grader.course.load import bundled_root, load_course
from grader.sandbox.source import TrustedModules


@pytest.fixture(scope="module")
def course():
    return load_course(bundled_root())


@pytest.fixture(scope="module")
def reference(course):
    return TrustedModules(course.reference).load("sampling.py")


@pytest.fixture(scope="module")
def judge(course):
    source = (course.folder("sampling") / "judge_sample.py").read_text(encoding="utf-8")
    return TrustedModules({"judge.py": source}).load("judge.py")


@pytest.fixture(scope="module")
def spec(course):
    return next(exercise.spec for exercise in course.exercises if exercise.id == "sampling/sample")


def hidden_calls(spec, seed):
    return [
        call.args
        for group in spec.cases
        for text in group.calls
        for call in parse_call(text, ["sample"]).draw(str(seed), group.draws)
    ]


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scipy(reference, seed):
    draw = Generators(Random(seed))
    probs, scores, u = draw.distribution(6, zeros=2), draw.numbers(5, 990, 995), draw.rng.random()
    temperature, nudge, counts = draw.number(0.1, 5), draw.number(-3, 3), [0, *draw.integers(4, 1, 9)]
    tempered = special.softmax(np.divide(scores, temperature))
    shift = special.softmax(np.add(scores, [0, 0, nudge, 0, 0])) - special.softmax(scores)
    assert reference.pick(probs, u) == stats.rv_discrete(values=(range(8), probs)).ppf(u)
    assert reference.choose(scores, temperature, u) == np.searchsorted(tempered.cumsum(), u, side="right")
    assert reference.choose(scores, 0, u) == np.argmax(scores)
    assert reference.belief_shift(scores, 2, nudge) == pytest.approx(shift[2])
    assert reference.expected_loss(scores, counts) == pytest.approx(np.average(scores, weights=counts))


def test_never_picks_a_probability_of_zero(reference):
    assert reference.pick([0.0, 0.5, 0.0, 0.5], 0.0) == 1
    assert reference.pick([0.0, 0.5, 0.0, 0.5], 0.5) == 3
    assert reference.pick([0.1] * 10 + [0.0], math.nextafter(1, 0)) == 9


def test_a_share_of_three_percent_wins_about_that(reference):
    assert reference.sample([0.97, 0.03], 20_000, 0).count(1) == pytest.approx(600, abs=75)


def chance_of_refusal(judge, trials, p, size):
    """The exact binomial tails beyond the tallies that the judge accepts."""

    def refused(tally):
        return judge.implausible(tally, trials, p, size)

    middle = round(trials * p)
    assert not refused(middle)
    lowest = bisect(range(middle), False, key=lambda tally: not refused(tally))
    highest = middle - 1 + bisect(range(middle, trials + 1), False, key=refused)
    return stats.binom.cdf(lowest - 1, trials, p) + stats.binom.sf(highest, trials, p)


def test_a_right_sampler_fails_less_than_once_in_a_billion_runs(judge, spec):
    public = [parse_call(text, ["sample"]).draw("public", 5) for text in (*spec.examples, *spec.probes)]
    calls = hidden_calls(spec, 0) + [call.args for drawn in public for call in drawn]
    for probs, n, _ in calls:
        tallies = [(n, min(p, 1)) for p in (*probs, *accumulate(probs))]
        tallies += [(n // 2, sum(p * p for p in probs))] * 2
        seed_tests = 2 * len(judge.SEED_STEPS) * math.exp(-judge.threshold(len(probs)))
        assert seed_tests + sum(chance_of_refusal(judge, *t, len(probs)) for t in tallies) <= judge.RISK
    assert len(calls) * judge.RISK < 1e-9


def fair(probs, n, seed):
    return Random(seed).choices(range(len(probs)), probs, k=n)


def quota(probs, n, seed):
    edges = list(accumulate(probs))
    return [bisect(edges, (step + 0.5) / n) for step in range(n)]


def spread_evenly(probs, n, seed):
    edges, start = list(accumulate(probs)), Random(seed).random()
    return [bisect(edges, (start + step * 0.618033988749895) % 1) for step in range(n)]


def short_of_one(probs, n, seed):
    edges, rng = list(accumulate(probs)), Random(seed)
    return [bisect(edges, rng.random() * 0.99) for _ in range(n)]


RIGHT = {
    "choices": fair,
    "numpy": lambda probs, n, seed: np.random.RandomState(seed).choice(len(probs), n, p=probs).tolist(),
}
WRONG = {
    "greedy": lambda probs, n, seed: [probs.index(max(probs))] * n,
    "uniform": lambda probs, n, seed: fair([p > 0 for p in probs], n, seed),
    "sharpened": lambda probs, n, seed: fair([p**1.15 for p in probs], n, seed),
    "smoothed": lambda probs, n, seed: fair([p and p + 0.005 for p in probs], n, seed),
    "thousand tickets": lambda probs, n, seed: fair([round(p * 1000) for p in probs], n, seed),
    "short of one": short_of_one,
    "sorted": lambda probs, n, seed: sorted(fair(probs, n, seed)),
    "quota": quota,
    "shuffled quota": lambda probs, n, seed: Random(seed).sample(quota(probs, n, seed), n),
    "spread evenly": spread_evenly,
    "repeated half": lambda probs, n, seed: (fair(probs, max(1, n // 2), seed) * 3)[:n],
    "unseeded": lambda probs, n, seed: fair(probs, n, None),
    "unseeded at 0": lambda probs, n, seed: fair(probs, n, seed or None),
    "fixed seed": lambda probs, n, seed: fair(probs, n, 42),
    "truncated seed": lambda probs, n, seed: fair(probs, n, seed % 1000),
    "reseeded": lambda probs, n, seed: fair(probs, 1, seed) * n,
    "one short": lambda probs, n, seed: fair(probs, n - 1, seed),
    "nested": lambda probs, n, seed: [[draw] for draw in fair(probs, n, seed)],
}


@pytest.mark.parametrize("name", [*RIGHT, *WRONG])
def test_the_judge_tells_right_samplers_from_wrong(judge, spec, name):
    def accepted(seed):
        try:
            for arguments in hidden_calls(spec, seed):
                judge.sample((RIGHT | WRONG)[name], *arguments)
        except Rejected:
            return False
        return True

    assert [accepted(seed) for seed in range(5)] == [name in RIGHT] * 5
