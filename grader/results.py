"""Verdicts and the records of graded work that the layers pass to each other."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
ZERO = Fraction(0)


class Verdict(StrEnum):
    """In order of precedence: where several occur, the first one here stands for them all."""

    GRADER_FAULT = "grader_fault"
    MISSING = "missing"
    TIMEOUT = "timeout"
    OUT_OF_MEMORY = "out_of_memory"
    ERROR = "error"
    WRONG = "wrong"
    INVALID = "invalid"  # a typed answer that can't be read; never an exercise's verdict
    NEEDS_REVIEW = "needs_review"
    PASSED = "passed"


PENDING = frozenset({Verdict.GRADER_FAULT, Verdict.NEEDS_REVIEW})
_RANK = {verdict: rank for rank, verdict in enumerate(Verdict)}


def overall(verdicts: Iterable[Verdict]) -> Verdict:
    """The verdict of a whole. Nothing at all is a fault, as a pass has to be recorded."""
    return min(verdicts, key=_RANK.__getitem__, default=Verdict.GRADER_FAULT)


def total(points: Iterable[Fraction]) -> Fraction:
    """An exact sum, reduced once at the end, as adding Fractions one by one is slow."""
    top, bottom = 0, 1
    for part in points:
        numerator, denominator = part.as_integer_ratio()
        if bottom % denominator:
            top, bottom = top * denominator, bottom * denominator
        top += numerator * (bottom // denominator)
    return Fraction(top, bottom)


class CheckResult(msgspec.Struct, frozen=True, omit_defaults=True):
    """One check with all its cases, or one written answer or quiz question."""

    label: str
    hidden: bool
    verdict: Verdict
    score: Fraction = ZERO
    max_score: Fraction = ZERO
    message: str = ""
    """Fit for the student to see."""
    evidence: str = ""
    """Input, expected, actual and traceback. For the instructor only."""
    question: str = ""
    """For a typed answer: the question's id within its exercise."""
    answer: str = ""
    """For a typed answer: the text as typed, which a review decision is keyed by."""


class Feedback(msgspec.Struct, frozen=True, omit_defaults=True):
    """The first thing to fix in an exercise. Built from public inputs only."""

    message: str
    """The call, what came back and what was expected; or why nothing could be run."""
    advice: str = ""
    """A recognised mistake's message."""
    place: str = ""
    """`file:line` in the student's own file."""
    code: str = ""
    output: str = ""
    """What that call printed."""


class ExerciseResult(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    max_score: Fraction
    checks: tuple[CheckResult, ...]
    mistake: str | None = None
    feedback: Feedback | None = None
    fix_first: str | None = None
    """The exercise whose function this one calls, and which is itself wrong."""
    notes: tuple[str, ...] = ()
    """About the exercise's file: a changed name, a skipped statement. Shown once a report."""
    absent: bool = False
    """Its file wasn't handed in, or only as an untouched starter."""

    @property
    def verdict(self) -> Verdict:
        return overall([check.verdict for check in self.checks])

    @property
    def score(self) -> Fraction:
        return total([check.score for check in self.checks])

    @property
    def pending(self) -> bool:
        """Whether the score may still rise without new work, so that it must not be exported."""
        return any(check.verdict in PENDING for check in self.checks)


class Report(msgspec.Struct, frozen=True):
    student: str
    exercises: tuple[ExerciseResult, ...]
    notes: tuple[str, ...] = ()

    @property
    def score(self) -> Fraction:
        return total([check.score for exercise in self.exercises for check in exercise.checks])

    @property
    def max_score(self) -> Fraction:
        return total([exercise.max_score for exercise in self.exercises])

    @property
    def all_notes(self) -> list[str]:
        """The report's notes and its exercises', each once."""
        return list(dict.fromkeys([*self.notes, *(note for e in self.exercises for note in e.notes)]))


def unchecked(
    exercise: str, points: Fraction, verdict: Verdict, message: str, mistake: str | None = None
) -> ExerciseResult:
    """The result of an exercise whose checks could not be run at all."""
    check = CheckResult("Can be checked", False, verdict, ZERO, points, message)
    return ExerciseResult(exercise, points, (check,), mistake, Feedback(message))


@lru_cache(maxsize=4096)
def _fraction(_: type, text: Any) -> Fraction:
    return Fraction(text)


def pack(record: object) -> bytes:
    """A record as JSON, with points as exact fractions such as "2/7"."""
    return msgspec.json.encode(record, enc_hook=str)


def unpack(data: bytes | str, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=_fraction)
