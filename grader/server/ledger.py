"""What the server asks of the gradebook, and all that a student may be told from it."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from grader.course.model import Exercise
from grader.gradebook.book import Gradebook
from grader.gradebook.database import Database
from grader.gradebook.submissions import Attempt, Task
from grader.gradebook.uploads import Uploads
from grader.intake.roster import Student
from grader.reports.as_json import number
from grader.reports.exports import feedback_text
from grader.reports.standing_json import standing_json
from grader.results import Report, pack, total
from grader.server.edition import Edition
from grader.server.protocol import Entry, History, Outcome, Receipt, Refusal
from grader.submission import Submission

T = TypeVar("T")


class Ledger:
    def __init__(self, database: Database, edition: Edition) -> None:
        self.edition = edition
        self.book = Gradebook(database, edition.course)
        self.uploads = Uploads(database, edition.course)

    @cached_property
    def _shown(self) -> list[Exercise]:
        """Any sign of how a quiz went, even in a total, would let a student find its key by trying."""
        return [exercise for exercise in self.edition.course.exercises if not exercise.quiz]

    def receive(self, work: Submission, key: str) -> tuple[Receipt, Task | None]:
        """With what there is to grade. Raises OverLimit."""
        student, scope = work.student, self.edition.scope
        # The files are part of it, so that a key used twice can't pass new work off as a retry.
        key = hashlib.sha256(pack([student, key, work.digest()])).hexdigest()[:16]
        attempt, repeat = self.uploads.admit(work, key, scope)
        assert attempt.key and attempt.submitted_at
        left = self.uploads.attempts_left(student, scope)
        tasks = self.uploads.outstanding((exercise.id for exercise in self.edition.exercises), [student])
        task = next((task for task in tasks if task.submission == attempt.submission), None)
        return Receipt(attempt.key, student, attempt.submitted_at, left, repeat), task

    def record(self, submission: int, report: Report, confined: bool) -> None:
        """Raises CourseChanged rather than record a result under a digest that may not be its own."""
        self.edition.insist_unchanged()
        self.uploads.record([(submission, report)], confined=confined)

    def find(self, student: Student, receipt: str) -> Attempt:
        for attempt in self.uploads.of(student.id):
            if attempt.key == receipt:
                return attempt
        raise Refusal(404, "You have no such receipt; `grader submit --history` lists yours.")

    def outcome(self, student: Student, attempt: Attempt) -> Outcome:
        if self.uploads.never_run(attempt):
            return Outcome(graded=False)
        attempts = self.uploads.attempts(student.id)
        course, shown = self.edition.course, [e for e in self._shown if attempt.covers(e.id)]
        standing = self.book.marks(shown).of(student, attempts[: attempts.index(attempt) + 1])
        quizzes = [e.id for e in course.exercises if e.quiz and attempt.covers(e.id)]
        parts = [feedback_text(course, standing)] if shown else []
        if quizzes:
            parts.append(f"Not counted here: {', '.join(quizzes)}. Your instructor gives out quiz marks.\n")
        return Outcome(True, standing_json(standing) | {"withheld": quizzes}, "\n".join(parts))

    def history(self, student: Student) -> History:
        entries = []
        marks = self.book.marks(self._shown)
        for attempt in self.uploads.of(student.id):
            assert attempt.key and attempt.submitted_at
            own = [mark for mark in marks.of(student, [attempt]).marks if attempt.covers(mark.result.id)]
            entry = Entry(
                attempt.key,
                attempt.submitted_at,
                number(total(mark.score for mark in own)),
                number(total(mark.result.max_score for mark in own)),
                max((mark.lateness.days for mark in own), default=0),
            )
            entries.append(replace(entry, score=None) if self.uploads.never_run(attempt) else entry)
        return History(student.id, self.uploads.attempts_left(student.id, self.edition.scope), tuple(entries))


class Desk:
    """A connection to the gradebook on a thread of its own, so that the event loop never waits for a disk."""

    def __init__(self, path: Path, course: str) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._database = self._thread.submit(Database.open, path, course, create=True).result()

    async def ask(self, edition: Edition, question: Callable[[Ledger], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(question, Ledger(self._database, edition)))

    def close(self) -> None:
        self._thread.submit(self._database.close)
        self._thread.shutdown()
