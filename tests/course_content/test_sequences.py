"""The `sequences` reference gives the chapter's figures, and agrees with SciPy and exact arithmetic."""

import math
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy import special, stats

from grader.course.generators import Generators
from grader.course.load import bundled_root, load_course
from grader.sandbox.source import TrustedModules


@pytest.fixture(scope="module")
def sequences():
    return TrustedModules(load_course(bundled_root()).reference).load("sequences.py")


@pytest.fixture(params=range(5))
def draw(request):
    return Generators(Random(request.param))


def test_a_product_that_underflows_has_a_finite_log(sequences):
    assert sequences.sequence_log_prob([0.1] * 400) == pytest.approx(-921.034, abs=5e-4)


def test_an_impossible_token_gives_minus_infinity(sequences):
    assert sequences.sequence_log_prob([0.5, 0.0, 0.5]) == -math.inf


@pytest.mark.parametrize(
    ("temperature", "probs"),
    [(0.7, [0.934, 0.054, 0.013]), (1, [0.844, 0.114, 0.042]), (2, [0.629, 0.231, 0.140])],
)
def test_temperature_gives_the_lessons_table(sequences, temperature, probs):
    assert sequences.apply_temperature([4, 2, 1], temperature) == pytest.approx(probs, abs=5e-4)


def test_a_symptom_of_a_rare_disease_is_usually_a_false_alarm(sequences):
    assert sequences.posterior(0.01, 0.9, 0.05) == pytest.approx(0.1538, abs=5e-5)


def test_padding_gets_nothing_at_real_size(sequences):
    probs = sequences.masked_softmax([-1000.0] * 248_077 + [1000.0] * 243, [True] * 248_077 + [False] * 243)
    assert probs == [1 / 248_077] * 248_077 + [0] * 243


def test_long_texts_agree_with_the_geometric_mean(sequences, draw):
    conditionals = draw.numbers(5000, 0.01, 1)
    per_token = math.log(stats.gmean(conditionals))
    assert sequences.sequence_log_prob(conditionals) == pytest.approx(5000 * per_token)
    assert sequences.mean_nll(conditionals) == pytest.approx(-per_token)


@pytest.mark.parametrize("temperature", [1e-9, 0.7, 30, 1000])
def test_temperature_agrees_with_scipy(sequences, draw, temperature):
    logits = draw.numbers(4, -1000, 1000) + draw.numbers(4, 995, 1000)
    expected = special.softmax(np.array(logits) / temperature)
    assert sequences.apply_temperature(logits, temperature) == pytest.approx(expected)


def test_masking_agrees_with_scipy_on_the_allowed_logits(sequences, draw):
    logits, allowed = np.array(draw.numbers(9, -1000, -990)), draw.shuffled([True] * 5 + [False] * 4)
    expected = np.zeros(9)
    expected[allowed] = special.softmax(logits[allowed])
    assert sequences.masked_softmax(logits.tolist(), allowed) == pytest.approx(expected, rel=1e-9, abs=0)


def test_the_posterior_agrees_with_counting_people(sequences, draw):
    hits, misses, alarms, clear = draw.integers(4, 1, 10_000)
    ill, well = hits + misses, alarms + clear
    found = sequences.posterior(ill / (ill + well), hits / ill, alarms / well)
    assert found == pytest.approx(Fraction(hits, hits + alarms))
