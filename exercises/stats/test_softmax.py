import pytest

from grader.checks import like


@pytest.mark.parametrize("shift", [100, -100])
def test_shift(student, reference, draw, shift):
    """Depends only on the differences between scores"""
    scores = draw.numbers(4, -3, 3)
    assert student.softmax([score + shift for score in scores]) == like(reference.softmax(scores))
