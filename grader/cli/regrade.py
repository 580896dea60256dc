"""`grader regrade`: grades the stored submissions again where the course has changed."""

from contextlib import nullcontext
from pathlib import Path

import click

from grader.cli.classroom import grade_with_progress, grading_options
from grader.cli.options import announced_course, gradebook_option, json_option, only_option
from grader.gradebook.batch import Workers
from grader.gradebook.book import Gradebook
from grader.reports.as_json import json_line
from grader.reports.attention import Attention, Concern
from grader.reports.changes import change_json, moved, render_change
from grader.reports.class_table import Row
from grader.reports.class_view import show_attention
from grader.reports.text import counted


@click.command()
@only_option
@click.option("--dry-run", is_flag=True, help="Show whose marks would move. Nothing is stored.")
@json_option
@gradebook_option
@grading_options
def command(
    only: tuple[str, ...],
    dry_run: bool,
    as_json: bool,
    gradebook_path: Path,
    workers: Workers,
) -> None:
    """Grade again whatever is out of date, ungraded or met a fault, and show whose marks move.

    Overrides, extensions and review decisions are kept.
    """
    course = announced_course()
    with Gradebook.open(gradebook_path, course) as stored:
        tasks = stored.submissions.outstanding(exercise.id for exercise in course.select(only))
        if not tasks:
            click.echo("Everything is up to date.", err=as_json)
            return
        senders = {task.student for task in tasks}
        students = [student for student in stored.students.everyone() if student.id in senders]
        ids = {e.id for e in stored.counted(only)}.union(*(task.exercises for task in tasks))
        exercises = course.select(ids)
        before = list(map(Row.of, map(stored.marks(exercises).of, students)))
        with stored.scratch_copy() if dry_run else nullcontext(stored) as book:
            grade_with_progress(book, tasks, workers)
            attention = Attention(exercises, whole_class=False)
            after = list(map(Row.of, attention.watch(map(book.marks(exercises).of, students))))
    changes = [
        (s.id, old, new) for s, old, new in zip(students, before, after, strict=True) if moved(old, new)
    ]
    for student, *rows in changes:
        click.echo(
            json_line(change_json(student, exercises, *rows)) if as_json else render_change(exercises, *rows)
        )
    outcome = "would move. Nothing was stored" if dry_run else "moved"
    summary = f"Graded {counted(len(tasks), 'submission')}; the marks of {counted(len(changes), 'student')}"
    click.echo(f"{summary} {outcome}.", err=as_json)
    show_attention(attention, err=as_json)
    if Concern.FAULT in attention:
        raise SystemExit(2)
