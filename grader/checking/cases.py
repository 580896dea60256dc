"""A call from a spec together with what it should give, and how one attempt at it is judged and told."""

import linecache
import re
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from grader.checking.caller import Caller, Stop, find_function
from grader.checking.compare import Difference, Tolerance, difference
from grader.checking.exceptions import StudentError
from grader.checking.showing import show, show_call, show_mismatch
from grader.course.calls import Call
from grader.results import Verdict
from grader.sandbox.runtimes import PACKAGE, SandboxError
from grader.sandbox.wire import plain

Judge = Callable[..., object]
_BUNDLED = str(PACKAGE / "bundled")
_NOT_CHECKS = (str(PACKAGE), str(Path(traceback.__file__).parent))
# pytest's account of each part of an assertion, which here would only name proxies and their addresses.
_WHERE_CLAUSE = re.compile(r"\n \+ +(?:where|and) .*<function .*")


class CourseFault(Exception):
    """The course is at fault, whatever the student wrote."""


class Rejected(AssertionError):
    def __init__(self, message: str, mistake: str | None = None) -> None:
        super().__init__(message)
        self.mistake = mistake


def reject(message: str, mistake: str | None = None) -> NoReturn:
    """Fails a judged call. `mistake` names one whose results vary, so that they can't be matched."""
    raise Rejected(message, mistake)


class Mismatch(AssertionError):
    def __init__(self, verb: str, actual: Any, expected: Any, found: Difference) -> None:
        self.verb, self.actual, self.expected, self.found = verb, actual, expected, found


class Case(NamedTuple):
    call: Call
    expected: Any = None
    after: Any = None
    """The arguments as the reference leaves them, in an exercise that changes them."""
    tolerance: Tolerance | None = None
    judge: Judge | None = None

    def run(self, caller: Caller) -> None:
        call = self.call
        if caller.exercise.spec.changes_arguments or self.judge:
            call = call._replace(args=plain(call.args), kwargs=plain(call.kwargs))
        if call.raises:
            self._expect_exception(caller, call)
            self._compare_arguments(call)
        elif self.judge:

            def function(*args: Any, **kwargs: Any) -> Any:
                same = (args, kwargs) == (call.args, call.kwargs)
                return caller.call(Call(call.function, args, kwargs, text=call.text if same else ""))

            if (said := self.judge(function, *call.args, **call.kwargs)) is not None and not said:
                raise Rejected("That is not one of the right results.")
        else:
            actual = caller.call(call)
            self._compare_arguments(call)
            if found := difference(actual, self.expected, self.tolerance):
                raise Mismatch("returned", actual, self.expected, found)

    def _compare_arguments(self, call: Call) -> None:
        for given, wanted in zip(call.args, self.after or (), strict=False):
            if found := difference(given, wanted, self.tolerance):
                raise Mismatch("left its argument as", given, wanted, found)

    def _expect_exception(self, caller: Caller, call: Call) -> None:
        try:
            caller.call(call)
        except StudentError as error:
            if not is_a(error, call.raises):
                raise
        else:
            raise Rejected(f"It should raise {call.raises}.")

    @property
    def expectation(self) -> str:
        return self.call.raises or ("" if self.judge else show(self.expected))


def is_a(error: BaseException, name: str) -> bool:
    return any(kind.__name__ == name for kind in type(error).__mro__)


class Failure(NamedTuple):
    """One failed attempt, with the last call that it made."""

    verdict: Verdict
    error: BaseException
    call: Call | None
    reply: Any
    name: str
    """What the student calls that function."""

    def tell(self, case: Case | None = None, room: int = 12) -> str:
        """The call, the result and the expectation. For a hidden check, this is for the instructor only."""
        error, raised = self.error, self.reply.raised
        if self.call is None or self.verdict is Verdict.GRADER_FAULT:
            return _from_check(error)
        call = show_call(case.call if case and not case.judge else self.call, self.name, room)
        if isinstance(error, Mismatch):
            return f"{call} {error.verb} {show_mismatch(error.actual, error.expected, error.found)}."
        if isinstance(error, Stop):
            return f"{call} {error}{f' to {show(self.reply.changed)[1:-1]}' if error.mistake else ''}."
        told = f"{call} returned {show(self.reply.value)}"
        if raised:
            told = f"{call} raised {raised.name}{f' ({raised.message})' if raised.message else ''}"
        if case is None:
            return f"{told}.\n{_from_check(error)}"
        if isinstance(error, StudentError):
            return f"{told}, expected {case.expectation}." if case.expectation else f"{told}."
        complaint = (
            str(error) if isinstance(error, AssertionError) else "That is not a result that the task allows."
        )
        return f"{told}. {complaint}".rstrip()


def _from_check(error: BaseException) -> str:
    """The exception and the line of the check that it came through."""
    if isinstance(error, CourseFault):
        return str(error)[:2000]
    where = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        file = frame.f_code.co_filename
        if file.startswith(_BUNDLED) or not ("site-packages" in file or file.startswith(_NOT_CHECKS)):
            where = f"{file.rpartition('exercises/')[2]}:{line}: {linecache.getline(file, line).strip()}\n"
    return f"{where}{type(error).__name__}: {_WHERE_CLAUSE.sub('', str(error)[:3000])[:1500]}"


def attempt(caller: Caller, run: Callable[[Caller], None]) -> Failure | None:
    """Runs one case or test. It has passed only if it returns and no call in it was stopped."""
    caller.stop = caller.last = None
    try:
        run(caller)
        if caller.stop is None:
            return None
        error: BaseException = caller.stop
    except (KeyboardInterrupt, SandboxError):
        raise
    except BaseException as caught:
        error = caller.stop or caught
    if isinstance(error, Stop):
        verdict = error.verdict
    elif isinstance(error, StudentError):
        verdict = Verdict.ERROR
    else:
        verdict = Verdict.GRADER_FAULT if isinstance(error, CourseFault | OSError) else Verdict.WRONG
    name = caller.last and find_function(caller.exercise, caller.last.function, caller.names)
    return Failure(verdict, error, caller.last, caller.reply, name or "")
