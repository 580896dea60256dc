"""`grader check`"""

from pathlib import Path

import click

from grader.cli.options import current_course, json_option, only_option
from grader.errors import UserError
from grader.reports.as_json import json_line, report_json
from grader.reports.terminal import HANDOUT_NOTE, render_report, to_fix, wrap
from grader.results import Report, Verdict
from grader.workspace.location import workspace_root
from grader.workspace.own import OwnWork


@click.command("check")
@click.argument("path", type=click.Path(path_type=Path), required=False)
@only_option
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
@click.option("--all", "everything", is_flag=True, help="Explain every failure, not only the first.")
@json_option
def command(path: Path | None, only: tuple[str, ...], watch: bool, everything: bool, as_json: bool) -> None:
    """Check the work in PATH, a folder or a file. The default is this workspace."""
    path = path or workspace_root(Path()) or Path()
    course = current_course(near=path)
    if not path.exists():
        is_id = any(str(path) in (e.id, e.name, e.chapter) for e in course.exercises)
        raise UserError(f"{path}: no such file or folder" + f"; did you mean --only {path}?" * is_id)

    def show(report: Report) -> None:
        if as_json:
            extra = (
                {"visible_only": True, "notes": [*report.all_notes, HANDOUT_NOTE]}
                if course.spec.handout
                else {}
            )
            click.echo(json_line(report_json(report) | extra))
            return
        click.echo(render_report(course, report, first_only=not everything))
        if all(result.absent and not result.mistake for result in report.exercises):
            click.echo(
                wrap(f"No work is in {path.resolve()}. Go to your workspace, or run `grader start`.", "")
            )
            return
        for result in to_fix(report)[: not everything]:
            exercise = course.by_id[result.id]
            hint = f", or a hint: grader hint {result.id}" if exercise.spec.hints else ""
            click.echo(click.style(wrap(f"The task: grader show {result.id}{hint}"), dim=True))

    with OwnWork(course, path, only) as work:
        if watch:
            from grader.cli.watch import watch_work

            watch_work(work, show, plain=as_json)
            return
        report = work.check(work.read(), work.exercises)
        work.remember(report)
    show(report)
    faults = [
        check
        for result in report.exercises
        for check in result.checks
        if check.verdict is Verdict.GRADER_FAULT
    ]
    if any(check.evidence for check in faults):
        click.echo("The course has a fault; `grader verify` shows its author where.", err=True)
    raise SystemExit(2 if faults else bool(to_fix(report)))
