"""What the instructor's commands share: their options, the marks that count, and the progress bar."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path

import click

from grader.cli.options import jobs_option, unconfined_option
from grader.errors import UserError
from grader.gradebook.batch import Workers, grade_all
from grader.gradebook.book import Gradebook
from grader.gradebook.database import is_database
from grader.gradebook.marks import Marks
from grader.gradebook.submissions import Task
from grader.reports.text import one_line
from grader.storage import write_atomically

reason_option = click.option(
    "--reason", type=one_line, default="", metavar="TEXT", help="Why, for the record. Students don't see it."
)


def grading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that say where code is run, and passes them on together as `workers`."""

    @jobs_option
    @unconfined_option
    @click.option("--scheduler", metavar="ADDRESS", help="Grade on a Dask cluster that you trust.")
    @wraps(command)
    def gathering(jobs: int | None, unconfined: bool, scheduler: str | None, **others: object) -> None:
        command(workers=Workers(jobs, not unconfined, scheduler), **others)

    return gathering


def counted_marks(book: Gradebook, only: Iterable[str]) -> Marks:
    if not (exercises := book.counted(only)):
        what = f" for {', '.join(only)}" if only else ""
        raise UserError(f"nothing has been graded{what} yet; run `grader grade` first")
    return book.marks(exercises)


def grade_with_progress(book: Gradebook, tasks: Sequence[Task], workers: Workers) -> None:
    with click.progressbar(
        length=len(tasks),
        label="Grading",
        show_pos=True,
        width=0,
        file=sys.stderr,
        hidden=not (tasks and sys.stderr.isatty()),
        update_min_steps=1 + len(tasks) // 200,
    ) as bar:
        grade_all(book, tasks, workers, bar.update)
        bar.update_min_steps = 0
        bar.update(0)


def save(path: Path, data: bytes) -> None:
    """Grades are private, so the file is its owner's alone."""
    if path.is_file() and is_database(path):
        raise UserError(f"{path} is a gradebook or another database; name another file to write")
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device, which must not be replaced
    else:
        write_atomically(path.resolve(), data, private=True)
    click.echo(one_line(f"Wrote {path}"), err=True)
