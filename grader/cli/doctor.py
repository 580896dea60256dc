"""`grader doctor`"""

import click

from grader.cli.options import current_course, json_option
from grader.grading.machine import examine
from grader.reports.as_json import json_line
from grader.reports.terminal import sign, wrap
from grader.results import Verdict


@click.command("doctor")
@json_option
def command(as_json: bool) -> None:
    """Try out what this machine can do for this course."""
    abilities = list(examine(current_course()))
    if as_json:
        click.echo(json_line({name: {"works": works, "detail": detail} for name, works, detail in abilities}))
        return
    for name, works, detail in abilities:
        click.echo(f"{sign(Verdict.PASSED if works else Verdict.WRONG)} {wrap(f'{name}: {detail}').lstrip()}")
