"""The spec of a deadline and its late penalty."""

from grader.course.fields import Spec, Text


class DeadlineSpec(Spec, frozen=True, kw_only=True):
    due: Text
