"""The comparison passes honest work and nothing else."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.checks import like


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ((1, 2), [1.0, 2.0]),
        (np.array([[1, 2]]), [(1, 2)]),
        (np.float32(0.1), 0.1),
        (np.int64(3), 3),
        (np.bool_(True), True),
        (np.longdouble(0.5), 0.5),
        (Fraction(1, 3), 1 / 3),
        (-0.0, 0),
        (math.inf, math.inf),
        ({"b": 2, "a": 1}, {"a": 1.0, "b": 2}),
        ({0.1 + 0.2}, frozenset({0.3})),
        (10**400, 10**400),
    ],
)
def test_alike(actual, expected):
    assert actual == like(expected)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (math.nan, math.nan),
        (math.nan, 1.0),
        (1e308, math.inf),
        (-math.inf, math.inf),
        (10**400, 1.0),
        (1.0, 10**400),
        (1_000_001, 1_000_000),
        ("1", 1),
        (None, 0),
        ([1], 1),
        ([1, 2], [2, 1]),
        ([1], [1, 1]),
        ("ab", ["a", "b"]),
        ([1], {1}),
        ({"a": 1, "b": 2}, {"a": 1}),
    ],
)
def test_unlike(actual, expected):
    assert actual != like(expected)


@given(st.floats(-1e30, 1e30), st.integers(-8, 8))
def test_a_few_float32_roundings_pass(value, steps):
    assert np.float32(value * (1 + steps * 1e-7)) == like(value)


@given(st.floats(-1e5, 1e5))
def test_rounding_to_four_places_fails_at_any_size(value):
    rounded = round(value, 4)
    assume(abs(rounded - value) > 2e-6 and float(np.float32(rounded)) != rounded)
    assert rounded != like(value)


@given(st.floats(0.01, 1e30), st.floats(1.001, 10))
def test_a_tenth_of_a_percent_fails(value, factor):
    assert value * factor != like(value)


def test_a_stated_tolerance_includes_its_edge():
    assert [x == like(0.693, 0.001) for x in (0.694, 0.6941)] == [True, False]
    assert [x == like(200, "1%") for x in (202, 202.1)] == [True, False]


def test_rounding_to_six_places_fails_but_an_exact_short_decimal_passes():
    assert round(2 / 3, 6) != like(2 / 3)
    assert 0.3 == like(0.3 + 1e-7)  # noqa: SIM300
