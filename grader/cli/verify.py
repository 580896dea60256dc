"""`grader verify`"""

import click

from grader.authoring.verify import stray_files, verify
from grader.cli.options import current_course, json_option, only_option
from grader.errors import UserError
from grader.quiz.verify import quiz_problems
from grader.reports.as_json import json_line
from grader.reports.terminal import sign, wrap
from grader.reports.text import counted
from grader.results import Verdict


@click.command("verify")
@only_option
@click.option(
    "--seeds", type=click.IntRange(1, 1000), default=3, show_default=True, help="How many seeds to try."
)
@json_option
def command(only: tuple[str, ...], seeds: int, as_json: bool) -> None:
    """Prove that the course marks correctly.

    The reference and each alternative solution must earn full marks, and the starter none. Each mistake must
    lose points and be recognised. Quiz keys and sample answers must be marked as their author says.
    """
    course = current_course()
    if course.spec.handout:
        raise UserError(
            f"{course.root} is a handout, which has nothing to verify; use --course with the full course"
        )
    exercises, quizzes = course.select_with_quizzes(only)
    rows: list[tuple[str, str, list[str]]] = []
    notes: set[str] = set()
    for exercise, found in verify(course, exercises, seeds).items():
        mistakes = counted(len({mistake.id for mistake in exercise.mistakes}), "mistake")
        proved = (
            f"{mistakes}, {counted(len(found.alternatives), 'alternative')}"
            if exercise.functions
            else "rubric"
        )
        rows.append((exercise.id, proved, list(found.problems.values())))
        notes |= found.untried
    rows += [(f"quiz/{name}", "keys", quiz_problems(course, name)) for name in quizzes]
    if strays := list(stray_files(course)):
        rows.append(("files", "", strays))
    problems = sum(len(row[2]) for row in rows)
    if as_json:
        results = [{"id": name, "proved": proved, "problems": found} for name, proved, found in rows]
        click.echo(json_line({"passed": not problems, "results": results, "notes": sorted(notes)}))
    else:
        width = max(len(row[0]) for row in rows)
        for name, proved, wrong in rows:
            if wrong:
                click.echo(
                    "\n".join([f"{sign(Verdict.WRONG)} {name}", *(wrap(why, "    ") for why in wrong)])
                )
            else:
                click.echo(f"{sign(Verdict.PASSED)} {name.ljust(width)}  {proved}")
        for note in sorted(notes):
            click.echo(wrap(f"Note: {note}", ""))
        click.echo(f"{counted(problems, 'problem')} found." if problems else "Verified: no problems found.")
    raise SystemExit(bool(problems))
