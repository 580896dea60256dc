"""`grader handout`"""

from pathlib import Path

import click

from grader.authoring.handout import write_handout
from grader.cli.options import current_course, only_option
from grader.reports.terminal import wrap
from grader.reports.text import counted
from grader.workspace.start import start


@click.command("handout")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@only_option
@click.option(
    "--server", metavar="URL", help="Where `grader submit` sends work. Default: `server` in course.yaml."
)
@click.option(
    "--no-starters", is_flag=True, help="For a correction that students unpack over their own work."
)
def command(folder: Path, only: tuple[str, ...], server: str | None, no_starters: bool) -> None:
    """Write a workspace for students into DIR, with no reference, hidden check or graded key in it.

    If DIR already holds this course's handout, that is brought up to date and work in it is kept.
    """
    course = current_course()
    handout = write_handout(course, folder, *course.select_with_quizzes(only), server)
    if not no_starters:
        start(handout, folder, None)
    held = f"{counted(len(handout.exercises), 'exercise')}; quizzes: {', '.join(handout.quizzes) or 'none'}"
    click.echo(wrap(f"Wrote the handout to {folder} ({held}).", ""))
