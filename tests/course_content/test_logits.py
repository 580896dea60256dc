"""The `logits` reference gives the chapter's figures, and agrees with SciPy."""

from random import Random

import numpy as np
import pytest
from scipy import special, stats

from grader.course.generators import Generators
from grader.course.load import bundled_root, load_course
from grader.sandbox.source import TrustedModules


@pytest.fixture(scope="module")
def logits():
    return TrustedModules(load_course(bundled_root()).reference).load("logits.py")


@pytest.fixture(params=range(5))
def draw(request):
    return Generators(Random(request.param))


def test_the_two_steps_give_the_lessons_table(logits):
    weights = logits.exponentiate([4.2, 1.5, -2.0])
    assert weights == pytest.approx([66.69, 4.48, 0.14], abs=5e-3)
    assert sum(weights) == pytest.approx(71.30, abs=5e-3)
    assert logits.normalize(weights) == pytest.approx([0.935, 0.063, 0.002], abs=5e-4)


def test_words_keep_their_probabilities(logits):
    probs = logits.word_probabilities({"mat": 4.2, "floor": 1.5, "cloud": -2.0})
    assert probs == pytest.approx({"mat": 0.935, "floor": 0.063, "cloud": 0.002}, abs=5e-4)


def test_the_two_steps_agree_with_scipy(logits, draw):
    scores = draw.numbers(8, -30, 30)
    assert logits.normalize(logits.exponentiate(scores)) == pytest.approx(special.softmax(scores))


@pytest.mark.parametrize("low", [-1000, -5, 990])
def test_word_probabilities_agree_with_scipy(logits, draw, low):
    words, scores = draw.words(6), draw.numbers(6, low, low + 10)
    expected = dict(zip(words, special.softmax(scores), strict=True))
    assert logits.word_probabilities(dict(zip(words, scores, strict=True))) == pytest.approx(expected)


def test_the_hard_max_goes_to_the_first_top_score(logits, draw):
    scores = draw.integers(12, -4, -1)
    assert logits.hard_max(scores) == np.eye(12)[np.argmax(scores)].tolist()


@pytest.mark.parametrize("k", [1, 5, 12, 13])
def test_top_k_agrees_with_ordinal_ranks(logits, draw, k):
    counts = np.array(draw.integers(12, 0, 4))
    kept = counts * (stats.rankdata(-counts, method="ordinal") <= k)
    found = logits.top_k((counts / counts.sum()).tolist(), k)
    assert found == pytest.approx(kept / kept.sum(), rel=1e-9, abs=0)
