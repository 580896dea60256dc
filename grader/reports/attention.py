"""What an instructor has to look at before the grades go out, and for which students."""

import textwrap
from collections.abc import Iterable, Iterator
from enum import Enum

import click

from grader.course.model import Exercise
from grader.gradebook.answers import is_undecided
from grader.gradebook.marks import Mark, Standing
from grader.reports.text import one_line
from grader.reports.wording import describe_lateness
from grader.results import Verdict


class Concern(Enum):
    FAULT = "Pending, by a fault of the grader or the course; mend it and run `grader regrade`"
    UNGRADED = "Pending, as it is not graded yet; run `grader regrade`"
    UNDECIDED = "Pending, with written answers to decide; run `grader review`"
    UNCLEAR = "Pending until you run `grader override` or the student hands in again"
    STALE = "Out of date, as the course has changed; run `grader regrade`"
    LOWERED = "Lower than before this source was graded; if that is not meant, grade the earlier one again"
    EMPTY = "Given 0, with none of the files; check that this is the right download, course and --only"
    OVERRIDE = "Override kept, though the work was handed in or graded again since"
    UNMATCHED = "Not graded, as they belong to no student"
    NOTES = "Noted while reading the work"
    ABSENT = "Handed in nothing"
    NOT_HERE = "On the roster, but not in this source"
    UNSET = "Nobody handed these in, yet their exercises count; use --only to leave them out"
    LATE = "Late"
    FLAGGED = "Late according to the LMS, which gives no time, so no penalty is taken"
    UNTIMED = "No time of handing in is known (or no time zone for it), so no penalty is taken"
    KEPT = "Earlier marks kept, as the latest submission lacks the file"


class Attention:
    def __init__(self, exercises: Iterable[Exercise], *, whole_class: bool = True) -> None:
        self._whole_class = whole_class
        self._exercises = tuple(exercises)
        self._found: dict[Concern, dict[str, dict[str, None]]] = {}
        self._handed_in: set[str] = set()
        self._students = 0

    def __contains__(self, concern: Concern) -> bool:
        return concern in self._found

    def note(self, concern: Concern, subject: str, detail: str = "") -> None:
        """Subjects with the same concern and detail are listed together."""
        self._found.setdefault(concern, {}).setdefault(detail, {})[subject] = None

    def watch(self, standings: Iterable[Standing]) -> Iterator[Standing]:
        """Passes the standings on, noting what needs attention in each."""
        for standing in standings:
            if not standing.marked:
                self.note(Concern.ABSENT, standing.student.id)
            elif all(mark.result.absent and not (mark.override or mark.waiting) for mark in standing.marks):
                self.note(Concern.EMPTY, standing.student.id)
            self._students += standing.marked
            for note in standing.notes:
                self.note(Concern.NOTES, standing.student.id, note)
            for exercise, mark in zip(self._exercises, standing.marks, strict=True):
                if not mark.result.absent or mark.override:
                    self._handed_in.add(exercise.spec.file)
                for concern, detail in _concerns(exercise, mark, standing):
                    self.note(concern, standing.student.id, detail)
            yield standing
        for exercise in self._exercises if self._whole_class and self._students > 1 else ():
            if exercise.spec.file not in self._handed_in:
                self.note(Concern.UNSET, exercise.spec.file)

    def sections(self) -> list[tuple[str, list[str]]]:
        """Each concern's heading and lines, the gravest first."""
        return [
            (concern.value, [self._line(concern, *item) for item in self._found[concern].items()])
            for concern in Concern
            if concern in self._found
        ]

    def _line(self, concern: Concern, detail: str, subjects: dict[str, None]) -> str:
        of_students = concern not in (Concern.UNMATCHED, Concern.ABSENT, Concern.NOT_HERE, Concern.UNSET)
        everyone = of_students and len(subjects) == self._students > 3
        listed = f"all {len(subjects):,} students" if everyone else ", ".join(subjects)
        return one_line(f"{listed}: {detail}" if detail else listed)

    def render(self, width: int) -> str:
        wrapper = textwrap.TextWrapper(width, "  ", "    ", break_long_words=False, break_on_hyphens=False)
        lines = []
        for heading, entries in self.sections():
            lines += ["", click.style(textwrap.fill(heading, width), fg="yellow", bold=True)]
            lines += map(wrapper.fill, entries)
        return "\n".join(lines)


def _concerns(exercise: Exercise, mark: Mark, standing: Standing) -> Iterator[tuple[Concern, str]]:
    for check in mark.waiting:
        if mark.run is None:
            yield Concern.UNGRADED, ""
        elif check.verdict is Verdict.GRADER_FAULT:
            cause = (check.evidence.strip() or check.message).splitlines() or [check.label]
            yield Concern.FAULT, f"{exercise.id}, {cause[-1][:300]}"
        elif is_undecided(check):
            yield Concern.UNDECIDED, ""
        else:
            yield Concern.UNCLEAR, check.message
    if mark.stale:
        yield Concern.STALE, ""
    if mark.override_outdated:
        yield Concern.OVERRIDE, exercise.id
    if mark.lateness.days:
        yield Concern.LATE, describe_lateness(mark.lateness)
    elif mark.lateness.flagged or mark.lateness.untimed:
        yield Concern.FLAGGED if mark.lateness.flagged else Concern.UNTIMED, ""
    if standing.is_carried_over(mark):
        yield Concern.KEPT, exercise.spec.file
