"""Each p is either well clear of every running total or, in exact binary fractions, right on one."""

import pytest

from grader.checks import like


def assert_matches(student, reference, probs, p):
    actual, expected = student.top_p(probs, p), reference.top_p(probs, p)
    assert actual == like(expected)
    assert [share == 0 for share in actual] == [share == 0 for share in expected]


def mass_of_top(probs, count):
    return sum(sorted(probs, reverse=True)[:count])


@pytest.mark.weight(2)
@pytest.mark.parametrize(("size", "count", "offset"), [(4, 2, -1e-5), (7, 3, 1e-5), (9, 6, -1e-3)])
def test_nucleus(student, reference, draw, size, count, offset):
    """Keeps the fewest largest entries that reach p, each in its place"""
    probs = [0.0, *draw.distribution(size)]
    assert_matches(student, reference, probs, mass_of_top(probs, count) + offset)


@pytest.mark.parametrize(("size", "count"), [(5, 1), (4, 4), (400, 4), (400, 250)])
def test_extremes(student, reference, draw, size, count):
    """Keeps one entry or all of them, and works on long lists"""
    probs = draw.distribution(size)
    assert_matches(student, reference, probs, mass_of_top(probs, count - 1) + 1e-4)


@pytest.mark.parametrize("count", [1, 3])
def test_exactly_p(student, reference, draw, count):
    """Stops when the mass is exactly p"""
    probs = draw.shuffled([weight / 32 for weight in (13, 9, 5, 3, 2)])
    assert_matches(student, reference, probs, mass_of_top(probs, count))


@pytest.mark.parametrize(("weights", "count"), [([4, 2, 2, 2, 1], 2), ([3] * 5 + [2] * 25 + [1] * 20, 14)])
def test_ties(student, reference, draw, weights, count):
    """Takes equal entries from the lowest position first"""
    probs = draw.shuffled([weight / sum(weights) for weight in weights])
    assert_matches(student, reference, probs, mass_of_top(probs, count) - 0.01)
