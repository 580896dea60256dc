"""Each u lies just inside one end of a position's stretch, so only the right probabilities pass."""

import math
from itertools import accumulate

import pytest


def assert_stretches(student, logits, temperature, margin):
    weights = [math.exp((logit - max(logits)) / temperature) for logit in logits]
    edges = [running / sum(weights) for running in accumulate(weights, initial=0.0)]
    for position in range(len(logits)):
        start, end = edges[position] + margin, edges[position + 1] - margin
        for u in (start, end) if start < end else ():
            assert student.choose(logits, temperature, u) == position


@pytest.mark.weight(2)
@pytest.mark.parametrize("temperature", [0.7, 1.0, 2.5, 50.0])
def test_tempered(student, draw, temperature):
    """Picks from the softmax at that temperature"""
    assert_stretches(student, draw.distinct(4, -2, 2), temperature, 1e-5)


@pytest.mark.parametrize("u", [0.0, 0.55, 0.99])
def test_greedy(student, draw, u):
    """Takes the first top score at temperature 0, whatever u is"""
    low, middle, top = sorted(draw.distinct(3, -9, -1))
    assert student.choose([low, top, middle, top, top], 0.0, u) == 1
    assert student.choose([top, low, middle], 0.0, u) == 0
    assert student.choose([-low, -middle, -top, 2**-16 - low], 0.0, u) == 3


@pytest.mark.parametrize(("centre", "temperature"), [(998, 1.0), (-998, 1.0), (500, 0.5), (0.5, 2**-11)])
def test_stable(student, draw, centre, temperature):
    """Survives large scores and tiny temperatures"""
    logits = [centre + offset * temperature for offset in draw.distinct(3, -1, 1)]
    assert_stretches(student, [*logits, -1000.0], temperature, 2e-3)


def test_edge(student):
    """Goes past a running total that only equals u"""
    # A half is exact however it is computed.
    assert student.choose([0.0, 0.0], 1.0, 0.5) == 1
