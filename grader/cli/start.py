"""`grader start`"""

import shlex
from pathlib import Path
from typing import get_args

import click

from grader.cli.options import current_course
from grader.course.specs import Language
from grader.course.starters import camel_case
from grader.errors import UserError
from grader.reports.terminal import wrap
from grader.workspace.location import workspace_root
from grader.workspace.start import start


@click.command("start")
@click.argument("folder", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), required=False)
@click.option(
    "--language",
    type=click.Choice(get_args(Language), case_sensitive=False),
    help="For the chapters that offer it. Default: what DIR already uses, else Python.",
)
def command(folder: Path | None, language: Language | None) -> None:
    """Put starter files in DIR (default: here). Run again, it adds what is new and keeps your work."""
    folder = folder or workspace_root(Path()) or Path()
    course = current_course(near=folder)
    if not course.exercises:
        raise UserError(
            f"{course.title} has only quizzes, which need no workspace; take one with `grader quiz`"
        )
    if language and not any(language in chapter.languages for chapter in course.chapters.values()):
        raise UserError(f"no chapter of {course.title} is offered in {language}; leave out --language")
    added = start(course, folder, language)
    for name, parts in added.items():
        click.echo(wrap(f"{name}: {', '.join(map(camel_case, parts) if name.endswith('.js') else parts)}"))
    click.echo(wrap(f"Your workspace is {folder.resolve()}{'' if added else '. Nothing is new'}.", ""))
    steps = [f"grader show {course.exercises[0].chapter}", "grader check --watch"]
    if folder.resolve() != Path.cwd():
        steps.insert(0, f"cd {shlex.quote(str(folder))}")
    click.echo("\n".join(["", "Next:", *map(wrap, steps)]))
