"""`grader list`"""

import shutil
import sys
from pathlib import Path

import click

from grader.cli.options import current_course, json_option
from grader.reports.as_json import json_line, number
from grader.reports.terminal import sign, wrap
from grader.reports.text import one_line, out_of
from grader.results import Verdict
from grader.workspace.progress import ProgressFile, Standing

_UNTRIED = Standing(Verdict.MISSING, 0)


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the exercises and quizzes, with your results as of the last check."""
    course = current_course(extent="outline")
    progress = ProgressFile(course, Path()).read()
    standings = {exercise: progress.exercises.get(exercise.id, _UNTRIED) for exercise in course.exercises}
    if as_json:
        rows = [
            {
                "id": e.id,
                "title": e.spec.title,
                "verdict": s.verdict,
                "score": s.score,
                "max_score": number(e.points),
            }
            for e, s in standings.items()
        ]
        click.echo(json_line({"course": course.id, "exercises": rows, "quizzes": list(course.quizzes)}))
        return
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else 200
    names = {exercise: exercise.id if columns >= 60 else exercise.name for exercise in standings}
    width = max(map(len, names.values()), default=0)
    room = columns - width - 15
    lines = [click.style(one_line(course.title), bold=True)]
    for chapter, spec in course.chapters.items():
        lines.append("\n" + click.style(one_line(": ".join(filter(None, [chapter, spec.title]))), bold=True))
        lines += [
            f"  {sign(s.verdict)} {one_line(names[e]).ljust(width)} {out_of(s.score, e.points):>7}  "
            f"{one_line(e.spec.title)[: max(room, 0)]}".rstrip()
            for e, s in standings.items()
            if e.chapter == chapter
        ]
    if course.quizzes:
        lines.append("\n" + wrap(f"Quizzes: {', '.join(course.quizzes)}. Take one with: grader quiz", ""))
    if standings:
        passed = sum(standing.verdict is Verdict.PASSED for standing in standings.values())
        following = progress.next_of(course.exercises)
        advice = f" Next: grader show {following.id}" if following else ""
        lines.append(wrap(f"Passed {passed} of {len(standings)}.{advice}", ""))
    click.echo("\n".join(lines))
