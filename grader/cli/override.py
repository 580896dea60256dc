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
from grader.reports.text import one_line, out_of, show_points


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
    """Give STUDENT these POINTS (such as 2.5 or 50%) for EXERCISE, or this share of a whole chapter.

    The mark is final: no late penalty is taken from it, and it outlasts regrades and resubmissions.
    """
    if remove == (points is not None):
        raise click.UsageError("give either the points or --remove")
    course = announced_course()
    chosen = course.select([exercise])
    if points and len(chosen) > 1 and not points.strip().endswith("%"):
        raise UserError(f'"{exercise}" is a chapter; give a share such as 50%, or name one exercise')
    scores = [None if points is None else _points(points, each.points) for each in chosen]
    with Gradebook.open(gradebook_path, course) as book, book.transaction():
        who = book.students.find(student)
        before = book.marks(chosen).of(who).marks
        overrides = [
            Override(mark.result.id, score, mark.run and mark.run.id, reason=reason)
            for mark, score in zip(before, scores, strict=True)
            if mark.override or not remove
        ]
        if not overrides:
            raise UserError(f"{who.id} has no override for {exercise}")
        book.rulings.add(who.id, *overrides)
        after = book.marks(chosen).of(who).marks
    click.echo(one_line(f"{who.id} {who.name}"))
    for pair in zip(before, after, strict=True):
        was, now = ("pending" if mark.pending else out_of(mark.score, mark.result.max_score) for mark in pair)
        click.echo(f"  {pair[0].result.id}: {was} -> {now}")


def _points(typed: str, most: Fraction) -> Fraction:
    number = re.fullmatch(r"(\d{1,9}|\d{0,9}[.,]\d{1,9}) ?(%?)", typed.strip())
    if not number:
        raise UserError(f'"{typed}" is not a mark; give points such as 2.5, or a share such as 50%')
    score = Fraction(number[1].replace(",", ".")) * (most / 100 if number[2] else 1)
    if score > most:
        raise UserError(f"{typed} is more than the exercise is worth; give at most {show_points(most)}")
    return score
