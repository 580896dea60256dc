"""The spec of a short written answer."""

from grader.course.fields import Spec, Text


class Rubric(Spec, frozen=True, kw_only=True):
    answer: Text
    """The model answer."""
