"""Each case tries every position, so a constant answer earns nothing."""

from itertools import accumulate

import pytest

MARGIN = 1e-5  # well above float32's rounding of a short running total


def assert_stretches(student, probs, positions):
    edges = [0.0, *accumulate(probs)]
    for position in positions:
        assert student.pick(probs, edges[position] + MARGIN) == position
        assert student.pick(probs, edges[position + 1] - MARGIN) == position


@pytest.mark.weight(2)
@pytest.mark.parametrize("size", [2, 4, 5])
def test_stretches(student, draw, size):
    """Gives each position its own stretch from 0 to 1"""
    assert_stretches(student, draw.distribution(size), range(size))


def test_long(student, draw):
    """Works on a long list"""
    probs = draw.shuffled([2**-13, 3 * 2**-13] * 1024)
    assert_stretches(student, probs, [draw.integer(1100, 2000), 2047])


@pytest.mark.parametrize("leading", [0, 1, 3])
def test_zeros(student, draw, leading):
    """Never picks a probability of 0, even at u = 0"""
    first, second = draw.distribution(2)
    probs = [0.0] * leading + [first, 0.0, second, 0.0]
    assert student.pick(probs, 0.0) == leading
    assert_stretches(student, probs, [leading + 2])


@pytest.mark.parametrize("gap", [0, 2])
def test_boundary(student, draw, gap):
    """Moves on when the running total only equals u"""
    first, second = (draw.integer(1, 31) / 64 for _ in range(2))
    probs = [first, *[0.0] * gap, second, 1 - first - second]
    assert student.pick(probs, first) == gap + 1
    assert student.pick(probs, first + second) == gap + 2
