"""The course that a command works on, and the options that commands share."""

from pathlib import Path

import click

from grader.course.load import Extent, load_course
from grader.course.model import Course
from grader.errors import UserError
from grader.workspace.location import course_root


def current_course(
    ctx: click.Context | None = None, near: Path | None = None, extent: Extent = "whole"
) -> Course:
    """`--course`, else the course that the working folder (or `near`) belongs to, else the bundled one."""
    chosen = (ctx or click.get_current_context()).find_root().params.get("course")
    return load_course(Path(chosen) if chosen else course_root(near), extent)


def announced_course() -> Course:
    """For commands that record marks, which say whose marks they are."""
    course = current_course()
    if course.spec.handout:
        raise UserError(
            f"{course.root} is a handout, which has no hidden checks; use --course with the full course"
        )
    click.echo(f"Course: {course.title} ({course.root})", err=True)
    return course


def complete_id(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    try:
        course = current_course(ctx, extent="outline")
    except UserError:
        return []
    return [name for name in (*course.chapters, *course.by_id) if name.startswith(typed)]


only_option = click.option(
    "--only",
    multiple=True,
    metavar="ID",
    shell_complete=complete_id,
    help="A chapter or exercise; may be repeated.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON only.")
gradebook_option = click.option(
    "--gradebook",
    "gradebook_path",
    type=click.Path(dir_okay=False, path_type=Path),
    default="gradebook.db",
    show_default=True,
    help="The gradebook file.",
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 512), metavar="N", help="Worker processes. Default: one for each core."
)
unconfined_option = click.option(
    "--unconfined", is_flag=True, help="Let student code run with all your rights. Each run records it."
)
