"""`grader quiz`: picks a quiz and takes it."""

from pathlib import Path

import click

from grader.cli.dialogue import Dialogue
from grader.cli.options import current_course, json_option
from grader.cli.practice import Practice
from grader.course.model import Course
from grader.errors import UserError
from grader.marking.choice import Options
from grader.quiz.attempts import History
from grader.quiz.draw import find_quiz
from grader.reports.as_json import json_line
from grader.reports.quiz import quiz_json
from grader.reports.text import printable, show_points


def _complete(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    try:
        return [name for name in current_course(ctx, extent="quizzes").quizzes if name.startswith(typed)]
    except UserError:
        return []


@click.command()
@click.argument("quiz_id", metavar="[ID]", required=False, shell_complete=_complete)
@click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="The same seed gives the same quiz."
)
@click.option(
    "--answers",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Take the answers from a YAML file of `id: answer` lines. The seed is then 0 unless given.",
)
@click.option("--due", is_flag=True, help="Ask the questions that you missed and that are due again.")
@click.option("--restart", is_flag=True, help="Begin at the first question instead of resuming.")
@click.option("--student", metavar="ID", help="Your id, for a graded quiz.")
@json_option
def command(
    quiz_id: str | None,
    seed: int | None,
    answers: Path | None,
    due: bool,
    restart: bool,
    student: str | None,
    as_json: bool,
) -> None:
    """Take a quiz. With no ID, pick one from a list.

    Answer with the arrow keys or by typing; ? skips a question. Ctrl-C keeps your place.
    """
    course = current_course(extent="quizzes")
    dialogue = Dialogue(on_stderr=as_json)
    history = History(course.id)
    practice = Practice(course, dialogue, history, answers)
    try:
        _warn(history)
        if quiz_id is not None:
            quiz_id = find_quiz(course, quiz_id)
        if due:
            seed, results = practice.due(quiz_id, seed)
            more: dict[str, object] = {"seed": seed}
        elif not (quiz_id := quiz_id or _pick(course, dialogue, history, scripted=as_json or bool(answers))):
            return
        elif course.quizzes[quiz_id].value.graded:
            from grader.cli.exam import Exam

            if seed is not None:
                raise UserError("A graded quiz follows from your id, not from a seed; use --student ID")
            exam = Exam(course, quiz_id, dialogue)
            results = exam.take(student, answers, restart=restart)
            more = {"graded": True, "student": exam.sheet.student, "file": str(exam.path)}
        else:
            seed, results = practice.quiz(quiz_id, seed, restart=restart)
            more = {"seed": seed}
    finally:
        _warn(history)
    if as_json:
        click.echo(json_line(quiz_json(results) | more))


def _warn(history: History) -> None:
    while history.warnings:
        click.echo(printable(history.warnings.pop(0)), err=True)


def _pick(course: Course, dialogue: Dialogue, history: History, *, scripted: bool) -> str | None:
    """None where input ends first, so that with no terminal this lists the quizzes."""
    names = list(course.quizzes)
    if not names:
        raise UserError(f"{course.title} has no quiz; `grader new quiz ID` adds one")
    if len(names) == 1:
        return names[0]
    if scripted and not dialogue.at_terminal:
        raise UserError(f"Name the quiz, as in `grader quiz {names[0]}`; there are {', '.join(names)}")
    dialogue.say("Which quiz?", bold=True)
    try:
        return names[dialogue.choose(Options.labelled(names), [_caption(course, history, n) for n in names])]
    except EOFError:
        dialogue.say(f"Take one by its id, as in `grader quiz {names[0]}`.")
        return None


def _caption(course: Course, history: History, quiz_id: str) -> str:
    spec = course.quizzes[quiz_id].value
    status = ""
    if spec.graded:
        status = " (graded)"
    elif begun := history.unfinished(quiz_id, "terminal"):
        status = f" (begun, {len({answer.question for answer in begun.answers})} answered)"
    elif result := history.last_result(quiz_id):
        status = f" (last time {show_points(result[0])} of {show_points(result[1])})"
    return f"{quiz_id}: {spec.title}{status}"
