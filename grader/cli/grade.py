"""`grader grade`: a folder of students or an LMS download goes into the gradebook and is graded."""

from pathlib import Path

import click

from grader.cli.classroom import grade_with_progress, grading_options
from grader.cli.options import announced_course, gradebook_option, json_option, only_option
from grader.course.model import Course
from grader.errors import UserError
from grader.gradebook.batch import Workers, store_all
from grader.gradebook.book import Gradebook
from grader.gradebook.database import NoGradebook
from grader.gradebook.marks import Marks
from grader.intake.roster import Student
from grader.intake.sources import Intake, read_source
from grader.reports.attention import Attention, Concern
from grader.reports.class_view import show_attention, show_json, show_table
from grader.reports.text import counted, one_line


@click.command()
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@only_option
@click.option("--dry-run", is_flag=True, help="Show who got which file. Nothing is run or stored.")
@json_option
@gradebook_option
@grading_options
def command(
    source: Path,
    only: tuple[str, ...],
    dry_run: bool,
    as_json: bool,
    gradebook_path: Path,
    workers: Workers,
) -> None:
    """Grade SOURCE: a folder with a folder, zip or notebook for each student, or an LMS's download.

    Grading again redoes only what has changed, and carries on after an interruption.
    """
    course = announced_course()
    if not (exercises := course.select(only)):
        raise UserError(f"{course.root} has nothing to grade; add an exercise, or a quiz with `graded: true`")
    attention = Attention(exercises)
    with read_source(source, _roster(gradebook_path, course)) as intake:
        _announce(intake, attention)
        if dry_run:
            from grader.reports.dry_run import show_files

            show_files(course, exercises, intake, as_json=as_json)
            show_attention(attention, err=as_json)
            return
        with Gradebook.open(gradebook_path, course, create=True) as book:
            ids = [exercise.id for exercise in exercises]
            handed_in = (attempt for entry in intake.entries for attempt in entry.attempts())
            stored_before = book.submissions.last_attempt()
            senders = store_all(book, handed_in, frozenset(ids) if only else None)
            tasks = book.submissions.outstanding(ids, senders)
            grade_with_progress(book, tasks, workers)
            students = [student for student in book.students.everyone() if student.id in senders]
            marks = book.marks(exercises)
            _note_lowered(book, marks, students if stored_before else [], stored_before, attention)
            if as_json:
                show_json(marks, students, attention)
            else:
                show_table(marks, students, attention, overview=False)
    if Concern.FAULT in attention or not students:
        raise SystemExit(2)


def _note_lowered(
    book: Gradebook, marks: Marks, students: list[Student], stored_before: int, attention: Attention
) -> None:
    """A wrong download, or a forgotten --only, must not take marks away in silence."""
    for student in students:
        attempts = book.submissions.attempts(student.id)
        earlier = [attempt for attempt in attempts if attempt.id <= stored_before]
        if earlier and earlier != attempts:
            pairs = zip(marks.of(student, earlier).marks, marks.of(student).marks, strict=True)
            if lowered := [old.result.id for old, new in pairs if new.score < old.score]:
                attention.note(Concern.LOWERED, student.id, ", ".join(lowered))


def _roster(path: Path, course: Course) -> list[Student]:
    """Read apart, so that a source which is refused leaves no gradebook behind."""
    try:
        with Gradebook.open(path, course) as book:
            return book.students.enrolled()
    except NoGradebook:
        return []


def _announce(intake: Intake, attention: Attention) -> None:
    for line in (f"Source: {counted(len(intake.entries), 'student')} ({intake.layout})", *intake.notes):
        click.echo(one_line(line), err=True)
    for stray in intake.unmatched:
        attention.note(Concern.UNMATCHED, stray.path, stray.reason)
    for student in intake.absent:
        attention.note(Concern.NOT_HERE, student.id)
