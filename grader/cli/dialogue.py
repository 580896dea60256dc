"""Talks with whoever takes a quiz: by keys at a terminal, and line by line anywhere else."""

import io
import os
import shutil
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import click

from grader.course.quizzes import Multiple, Ordering
from grader.errors import UserError
from grader.marking.choice import Options, Unreadable
from grader.marking.mark import Mark
from grader.quiz.draw import Asked
from grader.quiz.marks import Calculated
from grader.reports.quiz import Page
from grader.reports.text import one_line
from grader.results import Verdict

if TYPE_CHECKING:
    from grader.cli.keys import Keyboard, Picking

SKIP = "?"
MAX_LINE = 1_000_000
MAX_WIDTH = 88


class Dialogue:
    def __init__(self, *, on_stderr: bool) -> None:
        self.stream = sys.stderr if on_stderr else sys.stdout
        self.input = sys.stdin or io.StringIO()
        self.at_terminal = self.input.isatty()
        self.has_keys = self.at_terminal and self.stream.isatty() and os.environ.get("TERM") != "dumb"
        self.ended = False
        """Whether piped input has run out."""
        self.maths_ahead = False
        if isinstance(self.input, io.TextIOWrapper):
            self.input.reconfigure(encoding=None if self.at_terminal else "utf-8-sig", errors="replace")

    @property
    def page(self) -> Page:
        width = min(shutil.get_terminal_size().columns - 1, MAX_WIDTH)
        return Page(width, self.stream.encoding.lower().startswith("utf"))

    def show(self, rendered: str) -> None:
        if rendered:
            click.echo(rendered, self.stream)

    def say(self, text: str, **style: object) -> None:
        self.show(self.page.wrap(text, "", **style))

    def expect(self, questions: Sequence[Asked]) -> None:
        self.maths_ahead = any(isinstance(asked.question, Calculated) for asked in questions)

    def answer(
        self, asked: Asked, judge: Callable[[Asked, str], Mark], default: str = ""
    ) -> tuple[str, Mark]:
        """Asks until the answer can be read or is skipped, or until piped input runs out."""
        picking: Picking = "one"
        if isinstance(asked.question, Multiple | Ordering):
            picking = "several" if isinstance(asked.question, Multiple) else "order"
        typed, mark = "", Mark(Verdict.MISSING)
        while True:
            line = (
                self.pick(asked.options, (), picking, default) if asked.options.texts else self.line(default)
            )
            if self.ended:
                return typed, mark
            if self.at_terminal and not line:
                self.say(f"Type an answer, or {SKIP} to skip.", dim=True)
                continue
            typed = "" if line == SKIP and SKIP not in asked.options.texts else line
            mark = judge(asked, typed)
            if mark.verdict is not Verdict.INVALID:
                return typed, mark
            self.show(self.page.wrap(f"{mark.message} Try again, at no cost.", "  ", fg="yellow"))
            default = "" if asked.options.texts else typed

    def confirm(self, question: str, *options: str) -> int:
        """The position of the option that is picked, by its first letter or in full."""
        self.say(question, bold=True)
        return self.choose(Options(options, tuple(option[0].lower() for option in options)))

    def choose(self, options: Options, captions: Sequence[str] = ()) -> int:
        """Raises EOFError where piped input runs out first."""
        while True:
            line = self.pick(options, captions, "one", "")
            if self.ended:
                raise EOFError
            try:
                return options.one(line)
            except Unreadable as error:
                self.say(str(error), fg="yellow")

    def pick(self, options: Options, captions: Sequence[str], picking: "Picking", default: str) -> str:
        listing = self.page.options(options, captions)
        if self.has_keys and listing.count("\n") + 5 < shutil.get_terminal_size().lines:
            # A plain list is there to read while the library behind the menu loads.
            self.show(listing)
            self._keyboard.erase(listing.count("\n") + 1)
            return self._keys(lambda keyboard: keyboard.menu(options, captions, picking, default))
        self.show(listing)
        return self.line(default)

    def line(self, default: str = "") -> str:
        if self.has_keys:
            return self._keys(lambda keyboard: keyboard.line("> ", default))
        click.echo("> ", self.stream, nl=False)
        line = self.input.readline(MAX_LINE)
        if len(line) == MAX_LINE:
            raise UserError(f"A line of input is over {MAX_LINE:,} characters; give one answer on each line")
        if not line and self.at_terminal:
            raise KeyboardInterrupt
        self.ended = not line
        if not self.at_terminal:
            click.echo(one_line(line)[:1000], self.stream)
        return line.strip()

    def _keys(self, read: Callable[["Keyboard"], str]) -> str:
        try:
            self._keyboard.page = self.page
            return read(self._keyboard).strip()
        except EOFError:
            raise KeyboardInterrupt from None

    @cached_property
    def _keyboard(self) -> "Keyboard":
        """Loaded once the first question is on the screen."""
        from grader.cli.keys import Keyboard

        return Keyboard(self.stream, self.page, self._while_waiting)

    def _while_waiting(self) -> None:
        if self.maths_ahead:
            self.maths_ahead = False
            # A moment later, so that it doesn't hold up the drawing of the prompt.
            timer = threading.Timer(0.1, _warm_up)
            timer.daemon = True
            timer.start()


def _warm_up() -> None:
    from grader.marking.maths import warm_up

    warm_up()
