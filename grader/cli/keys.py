"""A line of input with editing, under a menu that the arrow keys and the space bar can fill it from."""

from collections.abc import Callable, Sequence
from typing import Literal, TextIO

from prompt_toolkit import PromptSession
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from grader.marking.choice import Options, Unreadable
from grader.reports.quiz import Page
from grader.reports.text import one_line

Picking = Literal["one", "several", "order"]
_HELP = {
    "one": "Arrows or a letter, then Enter.",
    "several": "Arrows and Space, or letters; Enter.",
    "order": "Arrows and Space, or letters; Enter.",
}


class Keyboard:
    def __init__(self, stream: TextIO, page: Page, on_ready: Callable[[], None]) -> None:
        self.page = page
        self.on_ready = on_ready
        self.history = InMemoryHistory()
        self.output = create_output(stream)
        if isinstance(self.output, Vt100_Output):
            # Asking where the cursor is stalls, and then warns, on terminals that don't say.
            self.output.enable_cpr = False

    def erase(self, lines: int) -> None:
        """Takes effect with the next prompt, so that nothing flickers."""
        self.output.cursor_up(lines)
        self.output.erase_down()

    def line(self, prompt: str, default: str) -> str:
        session: PromptSession[str] = PromptSession(output=self.output, history=self.history)
        return session.prompt(prompt, default=default, pre_run=self.on_ready)

    def menu(self, options: Options, captions: Sequence[str], picking: Picking, default: str) -> str:
        menu = _Menu(
            self.page, options, captions or options.texts, picking, PromptSession(output=self.output)
        )
        return menu.session.prompt(
            menu.draw, default=default, key_bindings=menu.keys(), pre_run=self.on_ready
        )


class _Menu:
    """The typed line is the answer; the menu shows what it means, and edits it."""

    def __init__(
        self,
        page: Page,
        options: Options,
        captions: Sequence[str],
        picking: Picking,
        session: PromptSession[str],
    ) -> None:
        self.page = page
        self.options = options
        self.captions = captions
        self.picking = picking
        self.session = session
        self.buffer = session.default_buffer
        self.pointer = 0
        self.typing = False
        self.buffer.on_text_changed += self._follow_typing

    def _picks(self) -> list[int]:
        try:
            text = self.buffer.text
            return [self.options.one(text)] if self.picking == "one" else self.options.several(text)
        except Unreadable:
            return []

    def _follow_typing(self, _: object) -> None:
        self.typing = bool(self.buffer.text)
        self.pointer = [self.pointer, *self._picks()][-1]

    def _write(self, picks: list[int]) -> None:
        pointer = self.pointer
        self.buffer.document = Document(" ".join(self.options.labels[pick] for pick in picks))
        self.pointer, self.typing = pointer, False

    def keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("up")
        @keys.add("down")
        def move(event: KeyPressEvent) -> None:
            step = -1 if event.key_sequence[0].key == "up" else 1
            self.pointer, self.typing = (self.pointer + step) % len(self.captions), False
            if self.picking == "one":
                self._write([self.pointer])

        @keys.add(" ", filter=Condition(lambda: not self.typing))
        def toggle(_: KeyPressEvent) -> None:
            picks = [] if self.picking == "one" else self._picks()
            others = [pick for pick in picks if pick != self.pointer]
            self._write(others if self.pointer in picks else [*picks, self.pointer])

        @keys.add("enter", filter=Condition(lambda: not self.buffer.text.strip()))
        def take_pointed(_: KeyPressEvent) -> None:
            self._write([self.pointer])
            if self.picking == "one":
                self.buffer.validate_and_handle()

        return keys

    def draw(self) -> StyleAndTextTuples:
        picks, done = self._picks(), self.session.app.is_done
        rows: StyleAndTextTuples = []
        for position, (label, caption) in enumerate(zip(self.options.labels, self.captions, strict=True)):
            pointed = position == self.pointer and not done
            tick = str(picks.index(position) + 1) if position in picks else " "
            box = {"one": "", "several": f"[{'x' if position in picks else ' '}] ", "order": f"[{tick}] "}
            arrow = ("❯" if self.page.unicode else ">") if pointed else " "
            text = self.page.wrap(one_line(caption), f"{arrow} {box[self.picking]}{label}) ")
            rows.append(("ansicyan" if pointed or position in picks else "", text + "\n"))
        help_text = "" if done else self.page.wrap(_HELP[self.picking]) + "\n"
        return [*rows, ("ansibrightblack", help_text), ("", "> ")]
