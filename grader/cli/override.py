"""`grader override`: sets one student's mark for an exercise by hand."""

import re
from fractions import Fraction
from pathlib import Path

import click

from grader.cli.classroom import reason_option
from grader.cli.options import announced_course, complete_id, gradebook_option
from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.rulings import Override
from grader.reports.text import one_line, show_points
from grader.reports.wording import out_of


@click.command()
@click.argument("student")
@click.argument("exercise", shell_complete=complete_id)
@click.argument("points", required=False)
@reason_option
@click.option("--remove", is_flag=True, help="Withdraw the override.")
@gradebook_option
def command(
    student: str, exercise: str, points: str | None, reason: str, remove: bool, gradebook_path: Path
) -> None:
    """Give STUDENT these POINTS (such as 2.5 or 50%) for EXERCISE.

    The mark is final: no late penalty is taken from it, and it outlasts regrades and resubmissions.
    """
    if remove == (points is not None):
        raise click.UsageError("give either the points or --remove")
    course = announced_course()
    chosen, *others = course.select([exercise])
    if others:
        raise UserError(f'"{exercise}" is a chapter; name one exercise, such as {chosen.id}')
    score = None if points is None else _points(points, chosen.points)
    with Gradebook.open(gradebook_path, course) as book, book.transaction():
        who = book.students.find(student)
        (old,) = book.marks([chosen]).of(who).marks
        if remove and not old.override:
            raise UserError(f"{who.id} has no override for {chosen.id}")
        book.rulings.add(who.id, Override(chosen.id, score, old.run and old.run.id, reason=reason))
        (new,) = book.marks([chosen]).of(who).marks
    was, now = ("pending" if m.pending else out_of(m.score, m.result.max_score) for m in (old, new))
    click.echo(one_line(f"{who.id} {who.name}") + f", {chosen.id}: {was} -> {now}")


def _points(typed: str, most: Fraction) -> Fraction:
    number = re.fullmatch(r"(\d{1,9}|\d{0,9}[.,]\d{1,9}) ?(%?)", typed.strip())
    if not number:
        raise UserError(f'"{typed}" is not a mark; give points such as 2.5, or a share such as 50%')
    score = Fraction(number[1].replace(",", ".")) * (most / 100 if number[2] else 1)
    if score > most:
        raise UserError(f"{typed} is more than the exercise is worth; give at most {show_points(most)}")
    return score
