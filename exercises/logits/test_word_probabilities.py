import pytest


def test_tiny_share(student, reference, draw):
    """Leaves an unlikely word its tiny share, unrounded"""
    scores = {draw.word(): draw.number(0, 3), "unlikely word": draw.number(-28, -24)}
    expected = reference.word_probabilities(scores)
    assert student.word_probabilities(scores) == pytest.approx(expected, rel=1e-3, abs=0)
