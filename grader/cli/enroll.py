"""`grader enroll`: loads the class list and makes tokens for the server."""

from pathlib import Path

import click

from grader.cli.options import announced_course, gradebook_option, json_option
from grader.gradebook.book import Gradebook
from grader.intake.roster import read_roster
from grader.reports.as_json import json_line
from grader.reports.text import counted, one_line


@click.command()
@click.argument("roster", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", multiple=True, metavar="ID", help="Void this student's tokens and make a new one.")
@json_option
@gradebook_option
def command(roster: Path | None, replace: tuple[str, ...], as_json: bool, gradebook_path: Path) -> None:
    """Load the class list from ROSTER: an LMS's export, or an id,name table in CSV or xlsx.

    Each student gets a new token for `grader submit`, which is shown only now. Enrolling again removes
    nobody, and earlier tokens stay valid.
    """
    if not (roster or replace):
        raise click.UsageError("give a roster, or --replace ID")
    course = announced_course()
    listed = read_roster(roster) if roster else []
    with Gradebook.open(gradebook_path, course, create=bool(roster)) as book, book.transaction():
        students = {student.id: student for student in book.students.enroll(listed)}
        voided = {student.id: student for student in map(book.students.find, replace)}
        tokens = book.students.issue_tokens(students) | book.students.issue_tokens(voided, replace=True)
        strangers = [student.id for student in book.students.unenrolled()]
    for id, student in (students | voided).items():
        line = json_line({"student": id, "name": student.name, "token": tokens[id]})
        click.echo(line if as_json else f"{tokens[id]}  {one_line(id)}  {one_line(student.name)}".rstrip())
    if students:
        click.echo(f"Enrolled {counted(len(students), 'student')}. Tokens are shown only now.", err=True)
    if voided:
        click.echo(one_line(f"The earlier tokens of {', '.join(voided)} are void."), err=True)
    if students and strangers:
        click.echo(one_line(f"Graded, but not on the roster: {', '.join(strangers)}."), err=True)
