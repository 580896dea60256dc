"""Calls one exercise's functions in a student's program, as if they were ordinary functions here."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from grader.checking.exceptions import stand_in, with_namesake
from grader.course.calls import Call
from grader.course.model import Exercise
from grader.results import Verdict
from grader.sandbox.limits import Ended, Ending, Limits, out_of_memory
from grader.sandbox.program import Program
from grader.sandbox.wire import Called, Raised

# The first call to hit a limit has cost the whole of it. Later ones get a share, and only so many do, which
# keeps an endless loop under two time limits while the cases that don't loop still earn their points.
LATER_SHARE = 0.05
MOST_STRIKES = 9

_VERDICTS = {Ending.TIMEOUT: Verdict.TIMEOUT, Ending.OUT_OF_MEMORY: Verdict.OUT_OF_MEMORY}


class Stop(BaseException):
    """Ends a check. Not an Exception, so `pytest.raises(Exception)` can't take it for a pass."""

    def __init__(self, verdict: Verdict, message: str, mistake: str | None = None) -> None:
        super().__init__(message)
        self.verdict, self.mistake = verdict, mistake


def plain_name(name: str) -> str:
    """`crossEntropy` and `cross_entropy` are one name."""
    return name.replace("_", "").lower()


def find_function(exercise: Exercise, function: str, names: dict[str, str]) -> str | None:
    """What the student calls it. A written alias beats an untouched starter."""
    if names.get(function) == "function":
        return function
    wanted = [plain_name(name) for name in (function, *exercise.spec.aliases.get(function, ()))]
    found = [
        name for plain in wanted for name in names if plain_name(name) == plain and names[name] != "value"
    ]
    return min(found, key=lambda name: names[name] == "stub", default=None)


class Caller:
    def __init__(
        self,
        exercise: Exercise,
        program: Program,
        file: str,
        names: dict[str, str],
        limits: Limits,
        reference: Callable[[], ModuleType | None],
    ) -> None:
        self.exercise, self.program, self.file, self.names = exercise, program, file, names
        self.limits, self.reference = limits, reference
        self.fresh = True
        self.strikes: list[Stop] = []
        self.flooded = False
        self.stop: Stop | None = None
        """Kept as well as raised, in case the check swallows it."""
        self.last: Call | None = None
        self.reply = Called()

    def call(self, call: Call) -> Any:
        self.last, self.reply = call, Called()
        try:
            return self._call(call)
        except Stop as stop:
            self.stop = self.stop or stop
            raise

    def _call(self, call: Call) -> Any:
        name = find_function(self.exercise, call.function, self.names)
        if name is None:
            raise Stop(Verdict.MISSING, "could not be made: the function is not there")
        if self.names[name] == "stub":
            raise Stop(Verdict.MISSING, "is not written yet")
        if len(self.strikes) >= MOST_STRIKES:
            raise Stop(self.strikes[0].verdict, f"was not tried, as earlier calls {self.strikes[0]}")
        fresh, self.fresh = self.fresh, False
        try:
            share = LATER_SHARE if self.strikes else 1
            reply = self.program.call(self.file, name, call.args, call.kwargs, self.limits, share, fresh)
        except Ended as ended:
            raise self._ended(ended) from None
        self.reply = reply
        if reply.output:
            self.flooded |= reply.flooded
            sys.stdout.write(reply.output)  # for capsys; the checker points stdout elsewhere
        if reply.changed is not None and (self.exercise.spec.changes_arguments or not reply.raised):
            self._changed(call, reply.changed)
        if reply.raised:
            raise self._raised(reply.raised)
        return reply.value

    def _ended(self, ended: Ended) -> Stop:
        stop = Stop(_VERDICTS.get(ended.ending, Verdict.ERROR), str(ended))
        if ended.ending in _VERDICTS:
            if self.strikes and self.strikes[0].verdict is Verdict.OUT_OF_MEMORY:
                stop = Stop(Verdict.OUT_OF_MEMORY, str(self.strikes[0]))  # cut short on its way there again
            self.strikes.append(stop)
        return stop

    def _raised(self, raised: Raised) -> BaseException:
        if raised.base == "MemoryError":
            self.program.close()
            return self._ended(out_of_memory(self.limits))
        return stand_in(raised) or Stop(Verdict.ERROR, f"raised {raised.name}: {raised.message}".rstrip(": "))

    def _changed(self, call: Call, changed: Any) -> None:
        if not self.exercise.spec.changes_arguments or not isinstance(changed, list):
            raise Stop(Verdict.WRONG, "changed its argument", "changes-argument")
        for mine, theirs in zip([*call.args, *call.kwargs.values()], changed, strict=False):
            if type(mine) is type(theirs) is list:
                mine[:] = theirs
            elif type(mine) is type(theirs) and isinstance(mine, dict | set):
                mine.clear()
                mine.update(theirs)


class Student:
    """The `student` fixture. Any attribute is the student's function of that name."""

    _caller: Caller

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name[0].isupper() and (kinds := with_namesake(getattr(self._caller.reference(), name, None))):
            return kinds
        return lambda *args, **kwargs: self._caller.call(Call(name, args, kwargs))

    def __repr__(self) -> str:
        return "student"
