"""How a class did, gathered in one pass: its scores, each exercise and check, and its mistakes."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.course.model import Exercise
from grader.gradebook.marks import Mark, Standing
from grader.reports.class_table import Row
from grader.results import PENDING, Verdict

BINS = 10
FEWEST_TO_CORRELATE = 5


class Tally:
    """Running sums for an exercise or a check, over the students who have a final mark for it."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.students = self.passes = 0
        self._x = self._xx = self._y = self._yy = self._xy = 0.0

    def add(self, passed: bool, score: float, rest: float) -> None:
        """`rest` is the student's score on everything else."""
        self.students += 1
        self.passes += passed
        self._x += score
        self._xx += score * score
        self._y += rest
        self._yy += rest * rest
        self._xy += score * rest

    @property
    def pass_rate(self) -> float | None:
        return self.passes / self.students if self.students else None

    @property
    def mean(self) -> float | None:
        return self._x / self.students if self.students else None

    @property
    def discrimination(self) -> float | None:
        """Pearson's correlation with the rest of the score. None where either hardly varies."""
        n = self.students
        spread_x, spread_y = n * self._xx - self._x**2, n * self._yy - self._y**2
        if n < FEWEST_TO_CORRELATE or spread_x <= 1e-9 * n * self._xx or spread_y <= 1e-9 * n * self._yy:
            return None
        return (n * self._xy - self._x * self._y) / math.sqrt(spread_x * spread_y)


class CommonMistake(NamedTuple):
    exercise: str
    id: str
    message: str
    students: int
    share: float
    """Of the students who handed the exercise in."""


class ExerciseStatistics:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.whole = Tally(exercise.spec.title)
        self.checks: dict[str, Tally] = {}
        self.questions: dict[str, Tally] = {}
        self.handed_in = 0
        self._mistakes: Counter[str] = Counter()
        self._messages = {mistake.id: mistake.message for mistake in exercise.mistakes}

    def add(self, mark: Mark, score: float, total: float, every_check: bool) -> None:
        result = mark.result
        if result.absent:
            return
        self.handed_in += 1
        if not mark.waiting:
            self.whole.add(mark.verdict is Verdict.PASSED, score, total - score)
        if result.mistake:
            self._mistakes[result.mistake] += 1
            self._messages.setdefault(result.mistake, result.feedback.advice if result.feedback else "")
        for check in result.checks if every_check or self.exercise.quiz else ():
            if check.verdict not in PENDING:
                tallies, key = (
                    (self.questions, check.question) if check.question else (self.checks, check.label)
                )
                tally = tallies.get(key) or tallies.setdefault(key, Tally(check.label))
                passed = check.verdict is Verdict.PASSED
                tally.add(passed, passed, total - (float(check.score) if check.question else score))

    @property
    def mistakes(self) -> list[CommonMistake]:
        return [
            CommonMistake(self.exercise.id, name, self._messages[name], count, count / self.handed_in)
            for name, count in self._mistakes.items()
        ]


class ClassStatistics:
    def __init__(
        self, exercises: Sequence[Exercise], standings: Iterable[Standing], *, every_check: bool
    ) -> None:
        """Without `every_check`, of the checks only a quiz's questions are tallied."""
        self.exercises = [ExerciseStatistics(exercise) for exercise in exercises]
        self.rows: list[Row] = []
        for standing in standings:
            self.rows.append(row := Row.of(standing))
            for exercise, mark, score in zip(self.exercises, standing.marks, row.scores, strict=True):
                exercise.add(mark, score, row.score, every_check)
        self.shares = score_shares(self.rows)

    @property
    def histogram(self) -> list[int]:
        """How many students are in each tenth of the range. Full marks are in the last."""
        counts = Counter(min(int(share * BINS + 1e-9), BINS - 1) for share in self.shares)
        return [counts[index] for index in range(BINS)]

    @property
    def mistakes(self) -> list[CommonMistake]:
        """The commonest first."""
        found = [mistake for exercise in self.exercises for mistake in exercise.mistakes]
        return sorted(found, key=lambda mistake: -mistake.students)


def score_shares(rows: Iterable[Row]) -> list[float]:
    """Each score as a share of the maximum, for the students who handed in."""
    return [row.score / row.max_score for row in rows if row.marked and row.max_score]


def averages(shares: Sequence[float]) -> dict[str, float]:
    return {"mean": statistics.fmean(shares), "median": statistics.median(shares)} if shares else {}
