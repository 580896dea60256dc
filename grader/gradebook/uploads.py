"""Work that came through the server: counted once, and only within the student's allowance."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from grader.gradebook.submissions import Attempt, Scope, Submissions, Task
from grader.submission import Submission

# Each submission tells its sender a little about the hidden checks, so a script must not get thousands.
RATE_LIMITS = ((100, timedelta(days=1), "a day"), (30, timedelta(hours=1), "an hour"))


class OverLimit(Exception):
    """The message is for the student. `wait` is None where waiting won't help."""

    def __init__(self, message: str, wait: timedelta | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class Uploads(Submissions):
    def of(self, student: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts(student) if attempt.key]

    def attempts_left(self, student: str, scope: Scope) -> int | None:
        """None without a limit. Uploads that were for other exercises alone don't count."""
        if (limit := self._course.spec.attempts) is None:
            return None
        used = sum(any(map(attempt.covers, scope or self._course.by_id)) for attempt in self.of(student))
        return max(0, limit - used)

    def admit(self, submission: Submission, key: str, scope: Scope) -> tuple[Attempt, bool]:
        """The attempt, now on disk, and whether it is an earlier one that this repeats. Raises OverLimit."""
        assert submission.submitted_at
        student = submission.student
        with self._database.transaction():
            if earlier := self._repeated(submission, key, scope):
                return earlier, True
            if self.attempts_left(student, scope) == 0:
                raise OverLimit(f"You have used all your attempts ({self._course.spec.attempts}).")
            self._check_rate(student, submission.submitted_at)
            self._add_attempt(submission, self._store(submission)[1], scope, key)
            return next(attempt for attempt in self.of(student) if attempt.key == key), False

    def _repeated(self, submission: Submission, key: str, scope: Scope) -> Attempt | None:
        """Going back to older files is a new attempt, as the latest is the one that counts."""
        attempts = self.attempts(submission.student)
        if retried := [attempt for attempt in attempts if attempt.key == key]:
            return retried[0]
        latest = attempts[-1] if attempts else None
        if latest and latest.key and all(map(latest.covers, scope or self._course.by_id)):
            return latest if self.load(latest.submission).files == submission.files else None
        return None

    def _check_rate(self, student: str, moment: datetime) -> None:
        times = sorted(attempt.submitted_at or attempt.stored_at for attempt in self.of(student))
        waits = [
            (times[-most] + period - moment, f"The server takes {most} submissions {words} from one student.")
            for most, period, words in RATE_LIMITS
            if len(times) >= most and times[-most] + period > moment
        ]
        if waits:
            wait, message = max(waits)
            raise OverLimit(message, wait)

    def never_run(self, attempt: Attempt) -> tuple[str, ...]:
        """The attempt's exercises that have no run at all, not even one that is out of date."""
        rows = self._database.rows("SELECT exercise FROM runs WHERE submission = ?", attempt.submission)
        done = {exercise for (exercise,) in rows}
        return tuple(e for e in self._course.by_id if e not in done and attempt.covers(e))

    def ungraded(self) -> Iterator[Task]:
        """What a stopped server left undone. Marks that exist move only through `regrade`."""
        for (student,) in self._database.rows("SELECT DISTINCT student FROM attempts WHERE key NOT NULL"):
            needed: dict[int, dict[str, None]] = {}
            for attempt in self.of(student):
                needed.setdefault(attempt.submission, {}).update(dict.fromkeys(self.never_run(attempt)))
            yield from (Task(number, student, tuple(ids)) for number, ids in needed.items() if ids)
