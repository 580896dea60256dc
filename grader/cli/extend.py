"""`grader extend`: gives one student a later deadline."""

from pathlib import Path

import click

from grader.cli.classroom import reason_option
from grader.cli.options import announced_course, gradebook_option, only_option
from grader.course.deadlines import parse_due
from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.lateness import Calendar
from grader.gradebook.rulings import Extension
from grader.reports.changes import moved, render_change
from grader.reports.class_table import Row
from grader.reports.text import one_line
from grader.reports.wording import show_time


@click.command()
@click.argument("student")
@click.option("--until", metavar="TIME", help='The new deadline, such as "2027-03-14 17:00".')
@click.option("--days", type=click.IntRange(1, 3650), metavar="N", help="Days after the course's deadline.")
@click.option("--remove", is_flag=True, help="Withdraw the extension.")
@only_option
@reason_option
@gradebook_option
def command(
    student: str,
    until: str | None,
    days: int | None,
    remove: bool,
    only: tuple[str, ...],
    reason: str,
    gradebook_path: Path,
) -> None:
    """Give STUDENT a later deadline, for everything or for --only some of it.

    It replaces an earlier extension for the same exercises, and applies to work already graded.
    """
    if [until is not None, days is not None, remove].count(True) != 1:
        raise click.UsageError("give one of --until, --days and --remove")
    course = announced_course()
    calendar = Calendar(course)
    dues = {exercise.id: due for exercise in course.select(only) if (due := calendar.due(exercise.id))}
    if not dues:
        raise UserError('there is no deadline to extend; set one under "deadlines" in exercises/course.yaml')
    earliest = min(dues.values())
    try:
        moment = None if until is None else parse_due(until, calendar.zone or earliest.tzinfo)
    except ValueError as error:
        raise UserError(f"--until: {error}") from None
    if moment and moment <= earliest:
        raise UserError(f"--until must be after the deadline, which is {show_time(earliest)}")
    extension = Extension(frozenset(dues) if only else None, moment, days or 0, reason=reason)
    with Gradebook.open(gradebook_path, course) as book, book.transaction():
        who, exercises = book.students.find(student), book.counted()
        before = Row.of(book.marks(exercises).of(who))
        book.rulings.add(who.id, extension)
        after = Row.of(book.marks(exercises).of(who))
    for due in sorted({due for id in dues if (due := calendar.due(id, [extension]))}):
        chapters = {course.by_id[id].chapter: None for id in dues if calendar.due(id, [extension]) == due}
        click.echo(f"{one_line(who.id)}: due {show_time(due)} (in {', '.join(chapters)})")
    if moved(before, after):
        click.echo(render_change(exercises, before, after))
