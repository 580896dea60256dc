"""`grader show`"""

import click

from grader.cli.options import complete_id, current_course
from grader.reports import reading


@click.command("show")
@click.argument("name", metavar="ID", shell_complete=complete_id)
def command(name: str) -> None:
    """Read a chapter's lesson or an exercise's prompt."""
    course = current_course()
    first = course.select([name])[0]
    whole = name.lower().strip("/ ") == first.chapter.lower()
    click.echo(
        reading.rendered(reading.lesson(course, first.chapter) if whole else reading.task(course, first))
    )
