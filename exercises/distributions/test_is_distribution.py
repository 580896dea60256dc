"""Each case pairs a distribution with a near twin that isn't one, so a constant answer earns nothing."""

import math

import pytest


def exact_shares(draw, count):
    """Multiples of 1/1024, which add up to exactly 1 in any order, in float32 too."""
    cuts = [0, *sorted(draw.rng.sample(range(1, 1024), count - 1)), 1024]
    return [(cuts[i + 1] - cuts[i]) / 1024 for i in range(count)]


def assert_tells_apart(student, good, bad):
    assert [student.is_distribution(good), student.is_distribution(bad)] == [True, False]


@pytest.mark.parametrize(("count", "factor"), [(1, 0.5), (4, 0.99), (6, 1.01)])
def test_total(student, draw, count, factor):
    """The total has to be 1"""
    probs = draw.distribution(count)
    assert_tells_apart(student, probs, [p * factor for p in probs])


@pytest.mark.parametrize("sign", [1, -1])
def test_tolerance(student, draw, sign):
    """Allows the total to be off by 1e-6, and no more"""
    first, *rest = exact_shares(draw, 4)
    assert_tells_apart(student, [first + sign * 5 * 2**-23, *rest], [first + sign * 3 * 2**-21, *rest])


@pytest.mark.parametrize(("count", "size"), [(3, 0.25), (3, 1e-30), (300, 2**-12)])
def test_negative(student, draw, count, size):
    """Allows zeros, but no negative entry"""
    probs = exact_shares(draw, count)
    assert_tells_apart(student, draw.shuffled([*probs, 0.0]), [*probs, size, -size])


@pytest.mark.parametrize("place", [0, 2, None])
def test_nan_and_empty(student, draw, place):
    """Refuses NaN and the empty list"""
    probs = exact_shares(draw, 3)
    assert_tells_apart(student, probs, [] if place is None else [*probs[:place], math.nan, *probs[place:]])
