import pytest

from grader.checks import like


@pytest.mark.parametrize("k", [2, 5])
def test_exactly_zero(student, reference, draw, k):
    """Gives every other entry exactly 0"""
    probs = draw.distribution(8)
    kept, expected = student.top_k(probs, k), reference.top_k(probs, k)
    assert kept == like(expected)
    assert [p == 0 for p in kept] == [p == 0 for p in expected]
