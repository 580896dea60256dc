"""`grader hint`"""

from pathlib import Path

import click

from grader.cli.options import complete_id, current_course
from grader.reports import reading
from grader.workspace.progress import ProgressFile


@click.command("hint")
@click.argument("name", metavar="ID", shell_complete=complete_id)
def command(name: str) -> None:
    """Show one more hint for an exercise, or for the first that you haven't passed in a chapter."""
    course = current_course(extent="outline")
    progress = ProgressFile(course, Path())
    exercises = course.select([name])
    exercise = progress.read().next_of(exercises) or exercises[0]
    count = progress.reveal_hint(exercise.id, len(exercise.spec.hints))
    click.echo(reading.rendered(f"`{exercise.id}`\n\n{reading.hints(exercise, count)}"))
