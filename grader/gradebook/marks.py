"""Derives marks from runs, review decisions, deadlines and overrides. No mark is ever stored."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from grader.course.model import Course, Exercise
from grader.gradebook.lateness import ON_TIME, Calendar, Lateness
from grader.gradebook.rulings import Extension, Override, Rulings, answer_key
from grader.gradebook.submissions import Attempt, Run, Submissions
from grader.intake.roster import Student
from grader.results import (
    PENDING,
    CheckResult,
    ExerciseResult,
    Feedback,
    Report,
    Verdict,
    total,
    unchecked,
    unpack,
)


class Mark(msgspec.Struct, frozen=True):
    """What one student has for one exercise."""

    result: ExerciseResult
    """Of the attempt that counts, with review decisions applied."""
    verdict: Verdict
    score: Fraction
    """After the late penalty or the override."""
    waiting: tuple[CheckResult, ...] = ()
    """The checks whose outcome may still raise the score."""
    attempt: Attempt | None = None
    """None where nothing was handed in for this exercise."""
    run: Run | None = None
    stale: bool = False
    """The course has changed since a run that this mark rests on."""
    lateness: Lateness = ON_TIME
    override: Override | None = None

    @property
    def pending(self) -> bool:
        return bool(self.waiting)

    @property
    def override_outdated(self) -> bool:
        """Whether the work was handed in or graded again after it was overridden."""
        return self.override is not None and self.override.run != (self.run and self.run.id)


class Standing(msgspec.Struct, frozen=True):
    """One student's marks."""

    student: Student
    marks: tuple[Mark, ...]
    score: Fraction
    max_score: Fraction
    attempts: tuple[Attempt, ...]
    notes: tuple[str, ...]

    @property
    def pending(self) -> bool:
        return any(mark.waiting for mark in self.marks)

    @property
    def marked(self) -> bool:
        """False for a student with neither work nor an override, whose score of 0 is not a grade."""
        return any(mark.attempt or mark.override for mark in self.marks)

    @property
    def report(self) -> Report:
        """The results behind the marks, before penalties and overrides."""
        return Report(self.student.id, tuple(mark.result for mark in self.marks), self.notes)

    def is_carried_over(self, mark: Mark) -> bool:
        """Whether the mark is an earlier attempt's, because a later one lacked the file."""
        if mark.attempt is None or mark.attempt is self.attempts[-1] or mark.result.absent:
            return False
        return mark.attempt is not next(a for a in reversed(self.attempts) if a.covers(mark.result.id))


class _Outcome(NamedTuple):
    result: ExerciseResult
    verdict: Verdict
    score: Fraction
    waiting: tuple[CheckResult, ...]


def _outcome(result: ExerciseResult) -> _Outcome:
    waiting = tuple([check for check in result.checks if check.verdict in PENDING])
    return _Outcome(result, result.verdict, result.score, waiting)


class Marks:
    """Marks for these exercises, under the rulings made up to now."""

    def __init__(
        self, course: Course, submissions: Submissions, rulings: Rulings, exercises: Iterable[Exercise]
    ) -> None:
        self.course = course
        self.exercises = tuple(exercises)
        self.calendar = Calendar(course)
        self.rulings = rulings.by_student()
        self.decisions = rulings.decisions()
        self._submissions = submissions
        self._decided = {key.exercise for key in self.decisions}
        # Much of a class has the very same result for an exercise.
        self._read = lru_cache(maxsize=512)(self._read_run)

    def of(self, student: Student, attempts: Sequence[Attempt] | None = None) -> Standing:
        """From all the student's attempts, or from just these."""
        attempts = self._submissions.attempts(student.id) if attempts is None else attempts
        rulings = self.rulings.get(student.id, ())
        overrides = {ruling.exercise: ruling for ruling in rulings if isinstance(ruling, Override)}
        extensions = [ruling for ruling in rulings if isinstance(ruling, Extension)]
        runs: dict[int, dict[str, Run]] = {}
        marks = []
        for exercise in self.exercises:
            mark = self._combine(exercise, self._each_attempt(exercise, attempts, runs, extensions))
            marks.append(_overridden(mark, overrides[exercise.id]) if exercise.id in overrides else mark)
        return Standing(
            student,
            tuple(marks),
            total([mark.score for mark in marks]),
            total([mark.result.max_score for mark in marks]),
            tuple(attempts),
            tuple(note for submission in runs for note in self._submissions.notes(submission)),
        )

    def history(self, student: Student) -> list[tuple[Attempt, Standing]]:
        """Each attempt, oldest first, with the marks as they stood after it."""
        attempts = self._submissions.attempts(student.id)
        return [(attempt, self.of(student, attempts[: index + 1])) for index, attempt in enumerate(attempts)]

    def _each_attempt(
        self,
        exercise: Exercise,
        attempts: Sequence[Attempt],
        runs: dict[int, dict[str, Run]],
        extensions: Sequence[Extension],
    ) -> Iterator[Mark]:
        """The mark of each attempt taken alone and before any penalty, newest first."""
        for attempt in reversed(attempts):
            if not attempt.covers(exercise.id):
                continue
            if attempt.submission not in runs:
                runs[attempt.submission] = self._best_runs(attempt.submission)
            if run := runs[attempt.submission].get(exercise.id):
                stale = run.digest != self.course.digests[exercise.id]
                lateness = self.calendar.lateness(attempt, exercise.id, extensions)
                yield Mark(*self._read(run.packed), attempt, run, stale, lateness)
            else:
                result = unchecked(exercise.id, exercise.points, Verdict.GRADER_FAULT, "Not graded yet.")
                yield Mark(*_outcome(result), attempt)

    def _best_runs(self, submission: int) -> dict[str, Run]:
        """By exercise, the last run of the course as it is now, or else the last of all."""
        runs, digests = self._submissions.runs(submission), self.course.digests
        current = [run for run in runs if run.digest == digests.get(run.exercise)]
        return {run.exercise: run for run in (runs if len(current) == len(runs) else runs + current)}

    def _read_run(self, packed: bytes) -> _Outcome:
        result = unpack(packed, ExerciseResult)
        if result.id in self._decided:
            checks = tuple(self._reviewed(result.id, check) for check in result.checks)
            if checks != result.checks:
                # The feedback was written for the answers as they stood before review.
                passed = all(check.verdict is Verdict.PASSED for check in checks)
                told = None if passed else Feedback("Your instructor marked this by hand.")
                result = replace(result, checks=checks, feedback=told, mistake=None)
        return _outcome(result)

    def _reviewed(self, exercise: str, check: CheckResult) -> CheckResult:
        share = self.decisions.get(answer_key(exercise, check)) if check.answer else None
        if share is None:
            return check
        verdict = Verdict.PASSED if share == 1 else Verdict.WRONG
        return replace(check, verdict=verdict, score=check.max_score * share, message="Marked by hand.")

    def _combine(self, exercise: Exercise, marks: Iterator[Mark]) -> Mark:
        """The latest attempt that holds the exercise's file counts."""
        absent, stale = None, False
        for mark in marks:
            if not mark.result.absent:
                mark = _penalised(mark, marks) if mark.lateness.days else mark
                if absent and absent.waiting and mark.score < mark.result.max_score:
                    mark = replace(mark, waiting=mark.waiting + absent.waiting)
                return replace(mark, stale=True) if stale else mark
            # The file may be in an upload that couldn't be read; a later one without it leaves that open.
            if absent is None or (mark.waiting and not absent.waiting):
                absent = mark
            stale |= mark.stale
        if absent:
            return replace(absent, stale=stale, lateness=ON_TIME)
        result = unchecked(exercise.id, exercise.points, Verdict.MISSING, "Nothing was handed in.")
        return Mark(*_outcome(replace(result, absent=True)))


def _penalised(latest: Mark, earlier: Iterable[Mark]) -> Mark:
    """Handing in again late never costs what earlier work had earned, as long as it is still earned."""
    score, lateness = latest.score * (1 - latest.lateness.penalty), latest.lateness
    waiting, stale = latest.waiting, latest.stale
    for mark in earlier:
        stale |= mark.stale
        if mark.result.absent or mark.lateness.days >= latest.lateness.days:
            continue
        keeps = 1 - mark.lateness.penalty
        if (earned := min(mark.score, latest.score) * keeps) >= score and (earned or not latest.score):
            score, lateness = earned, mark.lateness
        if mark.waiting and latest.score * keeps > score:
            waiting += mark.waiting
    return replace(latest, score=score, lateness=lateness, waiting=waiting, stale=stale)


def _overridden(mark: Mark, override: Override) -> Mark:
    if override.score is None:
        return mark
    verdict = mark.verdict
    if override.score >= mark.result.max_score:
        verdict = Verdict.PASSED
    elif verdict in PENDING or verdict is Verdict.PASSED:
        verdict = Verdict.WRONG
    return Mark(mark.result, verdict, override.score, (), mark.attempt, mark.run, override=override)
