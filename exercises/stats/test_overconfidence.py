"""Each pair is tried in both orders, so that always giving one letter earns nothing."""

import pytest


def assert_costs_more(student, worse, better):
    assert student.bigger_penalty(*worse, *better) == "a"
    assert student.bigger_penalty(*better, *worse) == "b"


def prediction(draw, right, others):
    """Probabilities and an answer whose probability is `right`. The rest is shared in the ratio `others`."""
    probs = draw.shuffled([(1 - right) * share / sum(others) for share in others])
    answer = draw.integer(0, len(probs))
    return [*probs[:answer], right, *probs[answer:]], answer


@pytest.mark.weight(2)
@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_everyday(student, draw, size):
    """Works on everyday predictions"""
    probs = draw.distribution(size)
    low, high = sorted(draw.rng.sample(probs, 2))
    other = draw.shuffled(probs)
    assert_costs_more(student, (probs, probs.index(low)), (other, other.index(high)))


@pytest.mark.weight(2)
@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ((0.6, [1]), (0.8, [1, 1])),
        ((0.05, [20, 1]), (0.2, [1, 1, 1, 1, 1])),
        ((0.25, [1, 1, 1, 1, 1]), (0.35, [1])),
        ((0.7, [0, 1, 0]), (1.0, [1, 1])),
    ],
)
def test_only_the_answer_counts(student, draw, worse, better):
    """Looks only at each right answer's probability, in lists of any length"""
    assert_costs_more(student, prediction(draw, *worse), prediction(draw, *better))


@pytest.mark.parametrize(("low", "high"), [(0.5, 0.50001), (1e-25, 1e-20), (1e-25, 1e-3)])
def test_fine_differences(student, draw, low, high):
    """Tells close losses apart, and huge ones"""
    assert_costs_more(student, prediction(draw, low, [1, 2]), prediction(draw, high, [1, 2]))
