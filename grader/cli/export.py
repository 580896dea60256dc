"""`grader export`: writes the grades as CSV, and each student's feedback."""

import sys
from pathlib import Path

import click

from grader.cli.classroom import counted_marks, save
from grader.cli.options import announced_course, gradebook_option, only_option
from grader.errors import UserError
from grader.gradebook.book import Gradebook
from grader.gradebook.marks import Marks
from grader.intake.roster import Student
from grader.reports.attention import Attention, Concern
from grader.reports.class_view import show_attention
from grader.reports.exports import feedback_text, file_names, grades_csv, lms_mark, write_work
from grader.reports.lms import fill_grades
from grader.reports.text import counted, one_line

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@only_option
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write the CSV here.")
@click.option(
    "--lms",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Fill in this CSV, which the LMS exported.",
)
@click.option("--column", metavar="HEADING", help="With --lms: the column to fill, if there are several.")
@click.option("--feedback", type=_FOLDER, metavar="DIR", help="Write a feedback file for each student.")
@click.option("--work", type=_FOLDER, metavar="DIR", help="Write the files of every attempt, as handed in.")
@click.option("--zero-absent", is_flag=True, help="Give 0, not a blank, to those who handed in nothing.")
@click.option("--allow-stale", is_flag=True, help="Export marks given before the course last changed.")
@gradebook_option
def command(
    only: tuple[str, ...],
    output: Path | None,
    lms: Path | None,
    column: str | None,
    feedback: Path | None,
    work: Path | None,
    zero_absent: bool,
    allow_stale: bool,
    gradebook_path: Path,
) -> None:
    """Write the grades as a plain CSV, or into the LMS's own. The CSV is printed unless a file is named.

    A pending mark is listed and left blank: it is never written as zero, and never erases a grade.
    """
    if column and not lms:
        raise click.UsageError("--column goes with --lms")
    with Gradebook.open(gradebook_path, announced_course()) as book:
        marks, students = counted_marks(book, only), book.students.everyone()
        attention = Attention(marks.exercises)
        standings = attention.watch(map(marks.of, students))
        notes = []
        if lms:
            filled = fill_grades(lms, [lms_mark(s, zero_absent=zero_absent) for s in standings], column)
            data = filled.data
            chapters = ", ".join(dict.fromkeys(exercise.chapter for exercise in marks.exercises))
            notes = [f'{counted(filled.written, "mark")} filled in under "{filled.column}", for {chapters}.']
            notes += filled.notes
        else:
            # A spreadsheet needs the byte order mark to read UTF-8, and a pipe is better without it.
            text = grades_csv(marks.exercises, standings, zero_absent=zero_absent)
            data = text.encode("utf-8-sig" if output else "utf-8")
        if Concern.STALE in attention and not allow_stale:
            raise UserError(
                "the course has changed since some marks were given; run `grader regrade` "
                "(with --dry-run to see what moves), or export them as they are with --allow-stale"
            )
        if output:
            save(output, data)
        elif lms or not (feedback or work):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        if feedback:
            _write_feedback(feedback, marks, students)
        if work:
            _write_work(work, book, students)
    for note in notes:
        click.echo(one_line(note), err=True)
    show_attention(attention, err=True)


def _write_feedback(folder: Path, marks: Marks, students: list[Student]) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    names, written = file_names(student.id for student in students), 0
    for standing in map(marks.of, students):
        if standing.marked:
            path = folder / f"{names[standing.student.id]}.txt"
            path.write_text(feedback_text(marks.course, standing), "utf-8")
            written += 1
    click.echo(one_line(f"Wrote {counted(written, 'feedback file')} in {folder}"), err=True)


def _write_work(folder: Path, book: Gradebook, students: list[Student]) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for student, name in file_names(student.id for student in students).items():
        for number, attempt in enumerate(book.submissions.attempts(student), 1):
            write_work(folder / name / f"attempt-{number}", book.submissions.load(attempt.submission).files)
    click.echo(one_line(f"Wrote the students' work in {folder}"), err=True)
