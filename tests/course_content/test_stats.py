"""The reference of chapter `stats` against known figures and SciPy, and its two judges."""

import math
from random import Random

import numpy as np
import pytest
import scipy.special
import scipy.stats

from grader.course.generators import Generators
from grader.course.load import bundled_root, load_course
from grader.sandbox.source import TrustedModules

JUDGES = (bundled_root() / "exercises" / "stats").glob("judge_*.py")
modules = TrustedModules(
    load_course(bundled_root()).reference | {path.name: path.read_text(encoding="utf-8") for path in JUDGES}
)
stats, tasks = modules.load("stats.py"), modules.load("tasks.py")
judge_naive = modules.load("judge_break_softmax.py").naive_softmax
judge_temperature = modules.load("judge_find_temperature.py").find_temperature

SHARES = [0.6652, 0.2447, 0.0900]
SKEWED = [0.5, 0.25, 0.15, 0.1]
VERY_NEGATIVE = [-1000.0, -1001.0, -1002.0]


@pytest.mark.parametrize(
    ("function", "args", "figure"),
    [
        (stats.total, ([0.5, 0.3, 0.2],), 1),
        (stats.standardize, ([2.5] * 4,), [0] * 4),
        (stats.softmax, ([2, 1, 0],), SHARES),
        (stats.softmax, ([1000, 999, 998],), SHARES),
        (stats.softmax, (VERY_NEGATIVE,), SHARES),
        (stats.softmax, ([1, 2, 3],), SHARES[::-1]),
        (stats.softmax, ([101, 102, 103],), SHARES[::-1]),
        (stats.entropy, ([0.5, 0.5],), 1),
        (stats.entropy, ([0.9, 0.1],), 0.4690),
        (stats.entropy, ([1, 0],), 0),
        (stats.entropy, ([0.25] * 4,), 2),
        (stats.entropy, ([0.97, 0.01, 0.01, 0.01],), 0.2419),
        (stats.cross_entropy, (stats.softmax([2, 1, 0]), 0), 0.4076),
        (stats.cross_entropy, (stats.softmax([2, 1, 0]), 1), 1.4076),
        (stats.cross_entropy, (stats.softmax([2, 1, 0]), 2), 2.4076),
        (stats.cross_entropy, ([0.99, 0.01], 0), 0.0101),
        (stats.cross_entropy, ([0.99, 0.01], 1), 4.6052),
        (stats.cross_entropy, ([0.25] * 4, 3), 1.3863),
        (stats.cross_entropy, ([0.5, 0.5], 0), 0.6931),
        (stats.cross_entropy, ([1, 0], 1), math.inf),
        (stats.expected_value, ([1, 2, 3, 4, 5, 6], [1 / 6] * 6), 3.5),
        (stats.expected_value, ([100, 0], [0.01, 0.99]), 1),
        (tasks.die_entropy, (6,), 2.5850),
        (tasks.die_entropy, (4,), 2),
        (tasks.surprises, (SKEWED,), [1, 2, 2.7370, 3.3219]),
        (tasks.most_surprising, (SKEWED,), 3),
        (tasks.most_surprising, ([0.6, 0.2, 0.2],), 1),
        (tasks.average_surprise, (SKEWED,), 1.7427),
        (tasks.naive_softmax, ([2, 1, 0],), SHARES),
        (tasks.average_loss, ([[0.7, 0.2, 0.1], [0.1, 0.8, 0.1], [0.3, 0.3, 0.4]], [0, 1, 2]), 0.4987),
        (tasks.bigger_penalty, ([0.5, 0.5], 0, [0.99, 0.01], 1), "b"),
        (tasks.bigger_penalty, ([0.99, 0.01], 1, [0.5, 0.5], 0), "a"),
    ],
)
def test_reference_gives_the_known_figure(function, args, figure):
    assert function(*args) == pytest.approx(figure, abs=5e-5)


@pytest.mark.parametrize(
    ("temperature", "top", "bits"),
    [(0.5, 0.867, 0.636), (1, 0.665, 1.201), (2, 0.506, 1.472), (5, 0.402, 1.566)],
)
def test_temperature_flattens_by_the_known_figures(temperature, top, bits):
    probs = stats.softmax([score / temperature for score in (2, 1, 0)])
    assert (max(probs), stats.entropy(probs)) == pytest.approx((top, bits), abs=5e-4)


@pytest.mark.parametrize("seed", range(20))
def test_reference_agrees_with_numpy_and_scipy(seed):
    draw = Generators(Random(seed))
    size = draw.integer(2, 30)
    xs, scores = draw.distinct(size, -1000, 1000), draw.numbers(size, -5, 5)
    probs, sparse = draw.distribution(size), draw.distribution(size, zeros=2)
    rows, answers = [draw.distribution(4) for _ in xs], draw.integers(size, 0, 3)
    one_hot = np.eye(4)[answers]
    for actual, expected in [
        (stats.total(xs), np.sum(xs)),
        (stats.mean(xs), np.mean(xs)),
        (stats.variance(xs), np.var(xs)),
        (stats.std(xs), np.std(xs)),
        (stats.standardize(xs), scipy.stats.zscore(xs)),
        (stats.softmax(xs), scipy.special.softmax(xs)),
        (stats.entropy(sparse), scipy.stats.entropy(sparse, base=2)),
        (stats.cross_entropy(rows[0], answers[0]), scipy.stats.entropy(one_hot[0], rows[0])),
        (stats.expected_value(xs, probs), np.average(xs, weights=probs)),
        (tasks.die_entropy(size), scipy.stats.entropy([1] * size, base=2)),
        (tasks.surprises(probs), -np.log2(probs)),
        (tasks.most_surprising(probs), np.argmin(probs)),
        (tasks.average_surprise(probs), scipy.stats.entropy(probs, base=2)),
        (tasks.naive_softmax(scores), scipy.special.softmax(scores)),
        (tasks.average_loss(rows, answers), scipy.stats.entropy(one_hot, rows, axis=1).mean()),
    ]:
        assert actual == pytest.approx(expected, rel=1e-9)


def accepts(judge, function, *args):
    try:
        judge(function, *args)
    except AssertionError:
        return False
    return True


def test_reference_finds_the_known_temperature():
    assert tasks.find_temperature([3, 2, 1, 0], 0.5) == pytest.approx(1.641, abs=5e-4)


def test_exactly_the_temperatures_near_the_target_are_accepted():
    tries = [step / 100 for step in range(-100, 1001)] + [None, "1.64", [1.64], math.nan, math.inf]
    accepted = [t for t in tries if accepts(judge_temperature, lambda *_, t=t: t, [3, 2, 1, 0], 0.5)]
    assert accepted == [step / 100 for step in range(158, 172)]


def test_naive_softmax_divides_by_zero_and_is_accepted():
    with pytest.raises(ZeroDivisionError):
        tasks.naive_softmax(VERY_NEGATIVE)
    assert accepts(judge_naive, tasks.naive_softmax, VERY_NEGATIVE)


@pytest.mark.parametrize(
    ("result", "counts"),
    [
        ([math.nan] * 3, True),
        ([math.nan], False),
        (math.nan, False),
        ([math.inf] * 3, False),
        ([0.0] * 3, False),
        (None, False),
        (stats.softmax(VERY_NEGATIVE), False),
    ],
)
def test_only_a_list_of_nans_counts_as_a_broken_result(result, counts):
    def function(scores):
        return result if scores == VERY_NEGATIVE else stats.softmax(scores)

    assert accepts(judge_naive, function, VERY_NEGATIVE) is counts


def test_a_softmax_that_is_broken_on_all_scores_is_rejected():
    assert not accepts(judge_naive, lambda scores: [math.nan] * len(scores), VERY_NEGATIVE)
