"""Loads a student's Python files, skipping the top-level statements that fail."""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType
from typing import Any

from grader.sandbox.source import TrustedModules
from grader.sandbox.statements import statements
from grader.sandbox.wire import Raised, Skipped

SLOW_LOAD_SECONDS = 0.02
MAX_NOTES = 20


class ReadsInput(BaseException):
    """Not an Exception, so that a loop which asks again on bad input still ends."""


def _input(*_: object) -> str:
    raise ReadsInput("input() has no keyboard to read here")


class StudentModules(TrustedModules):
    prefix = "student_"

    def __init__(self) -> None:
        super().__init__({})
        self.builtins.update(
            input=_input, breakpoint=self._breakpoint, exit=sys.exit, quit=sys.exit, display=print
        )
        self.take({}, None, [], None)

    def take(
        self,
        files: Mapping[str, str],
        allowed: list[str] | None,
        endless: list[Skipped],
        announce: Callable[[str, int], None] | None,
    ) -> None:
        """`endless` holds statements that ended an earlier process. `announce` is told before each runs."""
        self.files, self.allowed, self.announce = files, allowed, announce
        self.endless = {(note.file, note.line): note for note in endless}
        self.loaded = {}
        self.skipped: dict[tuple[str, int], Skipped] = {}
        self.working: dict[str, list[CodeType]] = {}
        self.slow: set[str] = set()
        self.may_draw = False
        """Whether the code has imported anything through which it could draw a random number."""

    def reset(self) -> None:
        """Gives the next call fresh globals, except in files that are slow to run again."""
        self.loaded = {file: module for file, module in self.loaded.items() if file in self.slow}

    def is_own(self, name: str) -> bool:
        return super().is_own(name) and name not in (self.allowed or ())

    def outside(self, name: str, names: Sequence[str]) -> ModuleType:
        top = name.partition(".")[0]
        self.may_draw |= top != "math"
        if self.allowed is not None and top not in sys.stdlib_module_names and top not in self.allowed:
            offered = ", ".join(["the standard library", *self.allowed])
            raise ModuleNotFoundError(f"no module {top!r} here; this course allows your own files, {offered}")
        return super().outside(name, names)

    def execute(self, file: str, namespace: dict[str, Any]) -> None:
        began, blank = time.process_time(), dict(namespace)
        if (self.announce and file not in self.working) or not self._whole(file, namespace):
            namespace.clear()
            namespace.update(blank)
            self._one_by_one(file, namespace)
        if time.process_time() - began > SLOW_LOAD_SECONDS:
            self.slow.add(file)

    def _whole(self, file: str, namespace: dict[str, Any]) -> bool:
        try:
            if file not in self.working:
                self.working[file] = [compile(self.files[file], file, "exec", dont_inherit=True)]
            for code in self.working[file]:
                exec(code, namespace)
        except BaseException:
            return False
        return True

    def _one_by_one(self, file: str, namespace: dict[str, Any]) -> None:
        self.working[file] = []
        if self.announce:
            self.announce("", 0)
        for line, code, defines in statements(self.files[file], file):
            if (file, line) in self.endless:
                self._note(self.endless[file, line]._replace(defines=defines))
            elif isinstance(code, SyntaxError):
                self._note(Skipped(file, code.lineno or line, f"{type(code).__name__}: {code.msg}", defines))
            else:
                if self.announce:
                    self.announce(file, line)
                try:
                    exec(code, namespace)
                    self.working[file].append(code)
                except BaseException as error:
                    raised = self.describe(error)
                    self._note(Skipped(file, line, f"{raised.name}: {raised.message}".rstrip(": "), defines))

    def _note(self, note: Skipped) -> None:
        if len(self.skipped) < MAX_NOTES or note.defines:
            self.skipped[note.file, note.line] = note

    def _breakpoint(self, *_: object) -> None:
        caller = sys._getframe(1)
        self._note(
            Skipped(caller.f_code.co_filename, caller.f_lineno, "breakpoint() has no debugger here", "")
        )

    def describe(self, error: BaseException) -> Raised:
        frames, step = [], error.__traceback__
        while step:
            if (file := step.tb_frame.f_code.co_filename) in self.files:
                frames.append((file, step.tb_lineno or 0))
            step = step.tb_next
        error.__traceback__ = None  # frees what the frames hold, which after a MemoryError is everything
        kind = type(error)
        base = next(parent for parent in kind.__mro__ if parent.__module__ == "builtins")
        try:
            message = str(error)[:500].encode(errors="replace").decode()
        except Exception:
            message = ""
        name = "EOFError" if kind is ReadsInput else kind.__name__
        parents = tuple(parent.__name__ for parent in kind.__mro__[1:] if parent.__module__ != "builtins")
        return Raised(name, base.__name__, message, frames[-20:], parents)
