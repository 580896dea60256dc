"""How late an attempt was for an exercise, given the course's deadlines and the student's extensions."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from fractions import Fraction

import msgspec

from grader.course.deadlines import deadline_for, find_zone, parse_due
from grader.course.model import Course
from grader.gradebook.rulings import Extension
from grader.gradebook.submissions import Attempt
from grader.results import ZERO


class Lateness(msgspec.Struct, frozen=True):
    days: int = 0
    penalty: Fraction = ZERO
    """The share of the mark that is lost."""
    untimed: bool = False
    """There is a deadline, but no time to hold against it. Nothing is guessed, so nothing is lost."""
    flagged: bool = False
    """The LMS calls it late, without saying by how much."""


ON_TIME = Lateness()


class Calendar:
    def __init__(self, course: Course) -> None:
        self.zone = find_zone(course.spec.timezone)
        dues = {deadline: parse_due(deadline.due, self.zone) for deadline in course.spec.deadlines}
        self._deadlines = {
            exercise: (deadline, dues[deadline])
            for exercise in course.by_id
            if (deadline := deadline_for(course.spec.deadlines, exercise))
        }

    def due(self, exercise: str, extensions: Sequence[Extension] = ()) -> datetime | None:
        """The last extension for the exercise counts, and never brings its deadline forward."""
        if exercise not in self._deadlines:
            return None
        due = self._deadlines[exercise][1]
        for extension in reversed(extensions):
            if extension.scope is None or exercise in extension.scope:
                until = (extension.until or due).astimezone(due.tzinfo)
                return max(until, due + timedelta(days=extension.days))
        return due

    def lateness(self, attempt: Attempt, exercise: str, extensions: Sequence[Extension]) -> Lateness:
        due, submitted = self.due(exercise, extensions), attempt.submitted_at
        if due is None:
            return Lateness(flagged=True) if attempt.flagged_late else ON_TIME
        if submitted is None or not (submitted.tzinfo or self.zone):
            return Lateness(untimed=True, flagged=attempt.flagged_late)
        deadline = self._deadlines[exercise][0]
        days = deadline.days_late(due, submitted.replace(tzinfo=submitted.tzinfo or self.zone))
        return Lateness(days, deadline.penalty(days)) if days else ON_TIME
