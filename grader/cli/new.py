"""`grader new`"""

from pathlib import Path

import click

from grader.authoring import scaffold
from grader.authoring.schemas import write_schemas
from grader.course.load import bundled_root, is_course
from grader.errors import UserError
from grader.reports.text import printable
from grader.workspace.location import course_root

_folder = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))


@click.group("new")
def command() -> None:
    """Scaffold something that passes `grader verify` as it stands, for you to edit."""


@command.command()
@_folder
def course(folder: Path) -> None:
    """A course in DIR, with one exercise and one quiz."""
    _tell(scaffold.new_course(folder))


@command.command()
@click.argument("name", metavar="CHAPTER/NAME")
def exercise(name: str) -> None:
    """An exercise, its solution and one mistake."""
    _tell(scaffold.new_exercise(_own_course(), name))


@command.command()
@click.argument("name", metavar="ID")
def quiz(name: str) -> None:
    """A quiz."""
    _tell(scaffold.new_quiz(_own_course(), name))


@command.command()
@_folder
def schemas(folder: Path) -> None:
    """JSON Schemas of the specs in DIR, for your editor."""
    _tell(write_schemas(folder))


def _own_course() -> Path:
    root: Path = click.get_current_context().find_root().params["course"] or course_root()
    if not is_course(root) or (root == bundled_root() and not Path.cwd().is_relative_to(root)):
        raise UserError("this folder is in no course; go to one, or make one with `grader new course DIR`")
    return root


def _tell(paths: list[Path]) -> None:
    for path in paths:
        click.echo(
            printable(f"Wrote {path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path}")
        )
