"""Stores and grades a whole class in small transactions, so that a killed batch carries on."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.gradebook.book import Gradebook
from grader.gradebook.submissions import Scope, Task
from grader.results import Report
from grader.submission import Submission

# Each transaction waits for the disk, and nobody else can write while one is open.
BATCH_SIZE = 200
BATCH_BYTES = 16_000_000
BATCH_SECONDS = 1.0


class Workers(NamedTuple):
    """Where and how student code is run."""

    jobs: int | None = None
    confined: bool = True
    scheduler: str | None = None


def store_all(book: Gradebook, submissions: Iterable[Submission], scope: Scope) -> set[str]:
    """Returns the students whose work it is."""
    students: set[str] = set()
    batch: list[Submission] = []

    def save() -> None:
        with book.transaction():
            students.update(book.submissions.add(submission, scope) for submission in batch)
        batch.clear()

    size = 0
    for submission in submissions:
        batch.append(submission)
        size += sum(map(len, submission.files.values()))
        if len(batch) >= BATCH_SIZE or size >= BATCH_BYTES:
            save()
            size = 0
    save()
    return students


def grade_all(
    book: Gradebook, tasks: Sequence[Task], workers: Workers, progress: Callable[[int], None] = lambda _: None
) -> None:
    """`progress` is told of each task done. With no tasks, no process is started."""
    if not tasks:
        return
    from grader.grading.pool import Job, Pool, Setup

    jobs = (Job(book.submissions.load(t.submission), exercises=t.exercises, key=t.submission) for t in tasks)
    batch: list[tuple[int, Report]] = []
    exercises = tuple(set().union(*{task.exercises for task in tasks}))
    with Pool(Setup(book.course, exercises, workers.confined), workers.jobs, workers.scheduler) as pool:
        saved_at = time.monotonic()
        try:
            for job, report in pool.grade(jobs):
                batch.append((job.key, report))
                progress(1)
                if len(batch) >= BATCH_SIZE or time.monotonic() - saved_at >= BATCH_SECONDS:
                    full, batch, saved_at = batch, [], time.monotonic()
                    book.submissions.record(full, confined=workers.confined)
        finally:
            if batch:
                book.submissions.record(batch, confined=workers.confined)
