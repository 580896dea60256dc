"""The reference of chapter `distributions`, against known figures and SciPy."""

import math
from random import Random

import numpy as np
import pytest
from scipy import special, stats

from grader.course.generators import Generators
from grader.course.load import bundled_root, load_course
from grader.sandbox.source import TrustedModules

LOGITS = [2.5, 1.0, 0.2, 0.1, -1.0]
PROBS = special.softmax(LOGITS).tolist()


@pytest.fixture(scope="module")
def reference():
    return TrustedModules(load_course(bundled_root()).reference).load("distributions.py")


def test_gives_the_lessons_figures(reference):
    probs = [math.exp(log_prob) for log_prob in reference.log_softmax(LOGITS)]
    assert probs == pytest.approx([0.6924, 0.1545, 0.0694, 0.0628, 0.0209], abs=5e-5)
    assert reference.mode(probs) == 0
    assert reference.entropy_nats(probs) == pytest.approx(0.9829, abs=5e-5)
    assert reference.top_p(probs, 0.8) == pytest.approx([0.8176, 0.1824, 0, 0, 0], abs=5e-5)


@pytest.mark.parametrize(
    ("probs", "expected"), [([0.25] * 3, 4), ([0.9, 0.8, 0.95], 1.135), ([0.5, 0.1, 0.02, 0.3], 7.598)]
)
def test_gives_known_perplexities(reference, probs, expected):
    assert reference.perplexity(probs) == pytest.approx(expected, abs=5e-4)


def test_stays_finite_where_softmax_underflows(reference):
    assert reference.log_softmax([0, -1000]) == [0, -1000]
    assert reference.loss_from_logits([1000, -1000], 1) == 2000


@pytest.mark.parametrize("probs", [PROBS, [1.0, 0.0], [0.1] * 10, [0.5, 0.5000009]])
def test_accepts_a_distribution(reference, probs):
    assert reference.is_distribution(probs) is True


@pytest.mark.parametrize(
    "probs", [[], [1.2, -0.2], [1.0, math.nan], [0.5, 0.5000011], [0.5, 0.4999989], [math.inf, -math.inf]]
)
def test_refuses_anything_else(reference, probs):
    assert reference.is_distribution(probs) is False


def test_ties_go_to_the_lowest_position(reference):
    assert reference.mode([0.2, 0.4, 0.4]) == 1
    assert reference.top_p([0.25] * 4, 0.5) == [0.5, 0.5, 0, 0]


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scipy(reference, seed):
    draw = Generators(Random(seed))
    reach = draw.one_of(3, 1000)
    logits, probs = draw.numbers(8, -reach, reach), draw.distribution(8, zeros=2)
    target, truths, p = draw.position(logits), draw.numbers(5000, 0.02, 1), draw.rng.uniform(0.01, 0.99)
    assert reference.mode(probs) == np.argmax(probs)
    assert reference.entropy_nats(probs) == pytest.approx(stats.entropy(probs))
    assert reference.log_softmax(logits) == pytest.approx(special.log_softmax(logits))
    assert reference.loss_from_logits(logits, target) == pytest.approx(-special.log_softmax(logits)[target])
    assert reference.perplexity(truths) == pytest.approx(1 / stats.gmean(truths))
    descending = np.sort(probs)[::-1]
    kept = np.where(probs >= descending[np.searchsorted(descending.cumsum(), p)], probs, 0)
    assert reference.top_p(probs, p) == pytest.approx(kept / kept.sum())
