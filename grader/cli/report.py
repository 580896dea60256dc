"""`grader report`: how the class, or one student, did."""

from pathlib import Path

import click

from grader.cli.classroom import counted_marks, save
from grader.cli.options import current_course, gradebook_option, json_option, only_option
from grader.gradebook.book import Gradebook
from grader.reports.attention import Attention
from grader.reports.class_view import show_attention, show_json, show_table


@click.command()
@only_option
@click.option("--student", metavar="ID", help="One student's marks.")
@click.option("--full", is_flag=True, help="With --student: every check's evidence, and the history.")
@click.option(
    "--html", type=click.Path(dir_okay=False, path_type=Path), help="Write the report as one web page."
)
@json_option
@gradebook_option
def command(
    only: tuple[str, ...],
    student: str | None,
    full: bool,
    html: Path | None,
    as_json: bool,
    gradebook_path: Path,
) -> None:
    """Show the class table, the score distribution, each exercise's figures and the commonest mistakes."""
    if full and (student is None or as_json):
        raise click.UsageError("--full goes with --student, and not with --json, which holds nothing hidden")
    if html and (student is not None or as_json):
        raise click.UsageError("--html is a report of the whole class; leave out --student and --json")
    with Gradebook.open(gradebook_path, current_course()) as book:
        marks = book.marks(book.counted(only)) if as_json else counted_marks(book, only)
        students = book.students.everyone() if student is None else [book.students.find(student)]
        attention = Attention(marks.exercises)
        if as_json:
            show_json(marks, students, attention)
        elif html:
            from grader.reports.page import render_page

            save(html, render_page(marks, students, attention).encode())
            show_attention(attention, err=True)
        elif student is not None:
            from grader.reports.evidence import render_student

            click.echo("\n".join(render_student(book, marks, students[0], full=full)))
        else:
            show_table(marks, students, attention, overview=True)
