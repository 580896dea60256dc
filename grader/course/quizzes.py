"""The spec of a quiz file."""

from fractions import Fraction

from grader.course.fields import Spec, Text


class QuizSpec(Spec, frozen=True, kw_only=True):
    title: Text
    graded: bool = False

    @property
    def points(self) -> Fraction:
        return Fraction(0)
