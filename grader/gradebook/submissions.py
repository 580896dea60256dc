"""What was handed in, and the runs that graded it. Both are only ever added to."""

import hashlib
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

import msgspec

from grader.course.deadlines import find_zone
from grader.course.model import Course
from grader.gradebook.database import Database, now
from grader.results import ExerciseResult, Report, Verdict, pack, unpack
from grader.submission import Submission

Scope = frozenset[str] | None
"""The exercises that something is for. None is all of them, also those added later."""


class Attempt(msgspec.Struct, frozen=True):
    """One handing-in. Attempts with the same content share a submission, and so its runs."""

    id: int
    submission: int
    scope: Scope
    submitted_at: datetime | None
    flagged_late: bool
    stored_at: datetime
    key: str | None
    """What the student's client called this upload; None for work that came through `grade`."""

    def covers(self, exercise: str) -> bool:
        return self.scope is None or exercise in self.scope


class Run(NamedTuple):
    id: int
    submission: int
    exercise: str
    digest: str
    confined: bool
    at: str
    packed: bytes

    @property
    def result(self) -> ExerciseResult:
        return unpack(self.packed, ExerciseResult)


class Task(NamedTuple):
    """A submission, and the exercises for which it lacks a sound run of the course as it is now."""

    submission: int
    student: str
    exercises: tuple[str, ...]


@lru_cache(maxsize=256)
def _scope(text: str | None) -> Scope:
    return None if text is None else unpack(text, frozenset[str])


class Submissions:
    def __init__(self, database: Database, course: Course) -> None:
        self._database = database
        self._course = course

    def add(self, submission: Submission, scope: Scope = None) -> str:
        """Stores work from a folder or download, unless it repeats what is there. Returns whose it is."""
        with self._database.transaction():
            owner, stored = self._store(submission)
            if not self._repeats(self.attempts(owner), stored, submission, scope):
                self._add_attempt(submission, stored, scope, None)
        return owner

    def _store(self, submission: Submission) -> tuple[str, int]:
        database, student = self._database, submission.student
        owner = database.value("SELECT owner FROM students WHERE id = ?", student)
        if owner is None:
            owner = student
            database.run("INSERT INTO students (id, owner, name) VALUES (?1, ?1, ?2)", owner, submission.name)
        bare = Submission("", submission.files, notes=submission.notes, unreadable=submission.unreadable)
        content = msgspec.msgpack.encode(bare, order="deterministic")
        digest = hashlib.sha256(content).digest()
        # Under another of the student's ids it is another submission, as a quiz's variant follows the id.
        stored = database.value(
            "SELECT id FROM submissions WHERE (student, digest) = (?, ?)", student, digest
        )
        insert = "INSERT INTO submissions VALUES (NULL, ?, ?, ?)"
        return owner, stored or database.run(insert, student, digest, content)

    def _repeats(self, attempts: list[Attempt], stored: int, new: Submission, scope: Scope) -> bool:
        """Work with a time keeps its place in history. Work without one repeats only the latest."""
        if new.submitted_at:
            attempts = [a for a in attempts if (a.submission, a.submitted_at) == (stored, new.submitted_at)]
        uncovered = set(scope or self._course.by_id)
        for attempt in reversed(attempts):
            if covered := uncovered if attempt.scope is None else uncovered & attempt.scope:
                if attempt.submission != stored:
                    return False
                uncovered = uncovered - covered
        return not uncovered

    def _add_attempt(self, submission: Submission, stored: int, scope: Scope, key: str | None) -> None:
        self._database.run(
            "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            submission.student,
            stored,
            scope and pack(sorted(scope)).decode(),
            submission.submitted_at and submission.submitted_at.isoformat(),
            submission.flagged_late,
            now().isoformat(),
            key,
        )

    def attempts(self, student: str) -> list[Attempt]:
        """Oldest first. Those with a time are in its order, even if an old download was graded last."""
        rows = self._database.rows(
            "SELECT id, submission, scope, submitted_at, flagged_late, stored_at, key "
            "FROM attempts WHERE student IN (SELECT id FROM students WHERE owner = ?) ORDER BY id",
            student,
        )
        read = datetime.fromisoformat
        found = [
            Attempt(number, submission, _scope(scope), at and read(at), bool(late), read(stored_at), key)
            for number, submission, scope, at, late, stored_at, key in rows
        ]
        timed = iter(sorted((attempt for attempt in found if attempt.submitted_at), key=self._instant))
        return [next(timed) if attempt.submitted_at else attempt for attempt in found]

    def last_attempt(self) -> int:
        """The id of the attempt that was stored last, or 0."""
        return int(self._database.value("SELECT max(id) FROM attempts") or 0)

    def _instant(self, attempt: Attempt) -> float:
        at = attempt.submitted_at or attempt.stored_at
        return at.replace(tzinfo=at.tzinfo or find_zone(self._course.spec.timezone) or UTC).timestamp()

    def load(self, submission: int) -> Submission:
        ((student, content),) = self._database.rows(
            "SELECT student, content FROM submissions WHERE id = ?", submission
        )
        return msgspec.structs.replace(msgspec.msgpack.decode(content, type=Submission), student=student)

    def outstanding(self, exercises: Iterable[str], students: Collection[str] | None = None) -> list[Task]:
        """What is ungraded, out of date, or met a fault of the grader; oldest first."""
        digests = [(exercise, self._course.digests[exercise]) for exercise in exercises]
        scopes: dict[tuple[int, str], list[Scope]] = {}
        query = "SELECT submission, owner, scope FROM attempts JOIN students ON student = students.id"
        if students is None:
            rows = self._database.rows(query)
        else:
            rows = [row for s in students for row in self._database.rows(f"{query} WHERE owner = ?", s)]
        for submission, student, scope in rows:
            scopes.setdefault((submission, student), []).append(_scope(scope))
        sound = "SELECT exercise, digest FROM runs WHERE submission = ? AND NOT fault"
        tasks = []
        for (submission, student), wanted in scopes.items():
            done = set(self._database.rows(sound, submission))
            needed = [exercise for exercise, digest in digests if (exercise, digest) not in done]
            if None not in wanted:
                needed = [e for e in needed if any(scope and e in scope for scope in wanted)]
            if needed:
                tasks.append(Task(submission, student, tuple(needed)))
        return sorted(tasks)

    def record(self, reports: Collection[tuple[int, Report]], *, confined: bool) -> None:
        """Stores the report of each submission: all of them, or none."""
        digests, at = self._course.digests, now().isoformat()
        runs = [
            (submission, e.id, digests[e.id], e.verdict is Verdict.GRADER_FAULT, confined, at, pack(e))
            for submission, report in reports
            for e in report.exercises
        ]
        notes = [(submission, pack(report.notes)) for submission, report in reports if report.notes]
        with self._database.transaction():
            self._database.run_each("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", runs)
            self._database.run_each("REPLACE INTO notes VALUES (?, ?)", notes)

    def runs(self, submission: int) -> list[Run]:
        """Each exercise's runs, oldest first."""
        columns = "id, submission, exercise, digest, confined, at, result"
        rows = self._database.rows(f"SELECT {columns} FROM runs WHERE submission = ? ORDER BY id", submission)
        return list(map(Run._make, rows))

    def notes(self, submission: int) -> tuple[str, ...]:
        packed = self._database.value("SELECT notes FROM notes WHERE submission = ?", submission)
        return unpack(packed, tuple[str, ...]) if packed else ()

    def graded_exercises(self) -> set[str]:
        return {exercise for (exercise,) in self._database.rows("SELECT DISTINCT exercise FROM runs")}
