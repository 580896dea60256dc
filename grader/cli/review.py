"""`grader review`: the instructor decides the written answers that the marker couldn't."""

import shutil
import sys
import textwrap
from fractions import Fraction
from pathlib import Path

import click

from grader.cli.classroom import counted_marks
from grader.cli.options import announced_course, gradebook_option, json_option, only_option
from grader.course.model import Course
from grader.errors import UserError
from grader.gradebook.answers import AnswerGroup, answer_groups
from grader.gradebook.book import Gradebook
from grader.reports.as_json import json_line, number
from grader.reports.text import counted, one_line, printable

SHARES = {"full": Fraction(1), "half": Fraction(1, 2), "none": Fraction(0), "undecided": None}
_NAMES = {share: name for name, share in SHARES.items()}


@click.command()
@only_option
@click.option("--all", "decided_too", is_flag=True, help="Include answers that you have decided.")
@click.option(
    "--set",
    "settings",
    type=(str, click.Choice(list(SHARES), case_sensitive=False)),
    multiple=True,
    metavar="ANSWER MARK",
    help="Decide without asking: an id from --json, then full, half, none or undecided.",
)
@json_option
@gradebook_option
def command(
    only: tuple[str, ...],
    decided_too: bool,
    settings: tuple[tuple[str, str], ...],
    as_json: bool,
    gradebook_path: Path,
) -> None:
    """Decide undecided written answers, one key each. With --json, only list them.

    A decision applies to every student who gave that answer, now and later.
    """
    with Gradebook.open(gradebook_path, announced_course()) as book:
        groups = answer_groups(counted_marks(book, only), book.students.everyone())
        wanted = [group for group in groups if decided_too or group.share is None]
        if settings:
            _set(book, {group.id: group for group in groups}, settings)
        elif as_json:
            for group in wanted:
                click.echo(json_line(_group_json(book.course, group)))
        elif wanted:
            _ask_each(book, wanted)
        else:
            click.echo("No answer is waiting." + " Use --all to change a decision." * bool(groups))


def _set(book: Gradebook, groups: dict[str, AnswerGroup], settings: tuple[tuple[str, str], ...]) -> None:
    with book.transaction():
        for id, name in settings:
            if id not in groups:
                raise UserError(f'no answer has the id "{id}"; `grader review --all --json` lists them')
            book.rulings.decide(groups[id].key, SHARES[name])
    click.echo(f"Set {counted(len(settings), 'answer')}.", err=True)


def _question(course: Course, group: AnswerGroup) -> tuple[str, str]:
    """The prompt and the model answer."""
    spec = course.by_id[group.key.exercise].spec
    return (spec.prompt, spec.rubric.answer) if spec.rubric else (group.check.label, group.check.evidence)


def _group_json(course: Course, group: AnswerGroup) -> dict[str, object]:
    prompt, model = _question(course, group)
    return {
        "id": group.id,
        "exercise": group.key.exercise,
        "question": group.key.question,
        "prompt": prompt,
        "model_answer": model,
        "answer": group.check.answer,
        "students": group.students,
        "max_score": number(group.check.max_score),
        "mark": _NAMES[group.share],
    }


def _ask_each(book: Gradebook, groups: list[AnswerGroup]) -> None:
    """Each decision is saved as it is made."""
    shares = [group.share for group in groups]
    position = 0
    while position < len(groups):
        _show(book.course, groups, position)
        choice = _ask(["full", "half", "none", "skip", *(["undo"] if position else []), "quit"])
        if choice == "quit":
            break
        position -= choice == "undo"
        share = SHARES.get(choice, groups[position].share)
        if share != shares[position]:
            book.rulings.decide(groups[position].key, share)
            shares[position] = share
        position += choice != "undo"
    waiting = shares.count(None)
    click.echo(f"\n{counted(len(shares) - waiting, 'answer')} decided, {waiting:,} still waiting.")


def _show(course: Course, groups: list[AnswerGroup], position: int) -> None:
    group = groups[position]
    is_quiz = course.by_id[group.key.exercise].quiz is not None
    heading = one_line(f"[{position + 1}/{len(groups)}] {group.key.exercise} {group.key.question * is_quiz}")
    click.echo("\n" + click.style(heading, bold=True))
    prompt, model = _question(course, group)
    if not is_quiz and (not position or groups[position - 1].key.exercise != group.key.exercise):
        click.echo(_paragraphs(prompt))
    click.echo("Question and key" if is_quiz else "Model answer")
    click.echo(click.style(_paragraphs(model), fg="green"))
    now = f", now marked {_NAMES[group.share]}" if group.share is not None else ""
    click.echo(f"Answer of {counted(len(group.students), 'student')}{now}")
    click.echo(click.style(_paragraphs(group.check.answer), fg="cyan"))


def _paragraphs(text: str) -> str:
    wrapper = textwrap.TextWrapper(min(shutil.get_terminal_size().columns, 100), "  ", "  ")
    return "\n".join(map(wrapper.fill, printable(text).strip().splitlines()))


def _ask(choices: list[str]) -> str:
    """One key in a terminal, or a line from a pipe."""
    click.echo("  ".join(f"[{choice[0]}]{choice[1:]}" for choice in choices) + " ", nl=False)
    while True:
        try:
            typed = click.getchar() if sys.stdin.isatty() else sys.stdin.readline() or "quit"
        except EOFError:
            typed = "quit"
        typed = typed.strip().lower()
        if choice := next((choice for choice in choices if typed in (choice, choice[0])), None):
            click.echo(choice)
            return choice
        # Skipping a piped line would put every later decision on the wrong answer.
        if typed and not sys.stdin.isatty():
            raise UserError(
                f'\n"{typed[:40]}" is not one of {", ".join(choices)}; earlier decisions are saved'
            )
