"""Explains a failed exercise. It must only be given a child that has seen no hidden input."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from grader.checking.caller import Caller, Stop, find_function
from grader.checking.cases import CourseFault, Failure, attempt
from grader.checking.key import Footprint, Key, Seen
from grader.checking.mistakes import BUILT_IN, observe, recognise
from grader.checking.showing import show_call
from grader.checking.tips import tip
from grader.checking.work import SourceFile, Work
from grader.course.model import Course
from grader.results import Feedback, Verdict
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Ended

_LIMITS = (Verdict.TIMEOUT, Verdict.OUT_OF_MEMORY)
_MOST_PRINTED = 1000
_REMEMBERS = "That call was right the first time. Look for a global or a default argument that calls change."


class Diagnosis(NamedTuple):
    mistake: str | None = None
    feedback: Feedback | None = None
    fix_first: str | None = None


def caller_for(key: Key, work: Work, file: str) -> Caller:
    loaded = work.program(file).load(file, key.limits)
    names = {} if isinstance(loaded, Ended) else loaded.names
    return Caller(key.exercise, work.program(file), file, names, key.limits, key.reference)


def with_mistake(course: Course, file: str, source: str = "") -> dict[str, SourceFile]:
    """The reference as a student's files, with a mistake laid over one of them."""
    texts = course.reference | {file: f"{course.reference[file]}\n{source}"}
    return {name: SourceFile(name, text) for name, text in texts.items()}


def _probe(key: Key, caller: Caller, strikes: list[Stop]) -> list[Failure | None]:
    """Stops at the first call that hits a limit."""
    caller.strikes = strikes[:1]
    failures: list[Failure | None] = []
    for case in key.public:
        failures.append(failure := attempt(caller, case.run))
        if failure and failure.verdict in _LIMITS:
            break
    return failures


def _seen(key: Key, failures: list[Failure | None]) -> list[Seen]:
    seen = list(map(observe, key.public, failures))
    return seen + seen[-1:] * (len(key.public) - len(seen))


class Diagnoser:
    def __init__(self, course: Course, sandbox: Sandbox, key_of: Callable[[str], Key]) -> None:
        self.course, self.sandbox, self.key_of = course, sandbox, key_of
        self.footprints = cache(self._footprints)
        self._code = [exercise for exercise in course.exercises if exercise.functions]

    def _footprints(self, key: Key) -> list[Footprint]:
        if self.course.spec.handout:
            return key.record.footprints
        file, found = key.exercise.spec.file, []
        for mistake in key.exercise.mistakes:
            work = Work(self.sandbox, with_mistake(self.course, file, mistake.source), [file], None)
            try:
                failures = _probe(key, caller_for(key, work, file), [])
            finally:
                work.forget()
            found.append(Footprint(mistake.id, mistake.message, _seen(key, failures)))
        return found

    def advice(self, key: Key, mistake: str | None) -> str:
        if mistake is None or mistake in BUILT_IN:
            return BUILT_IN.get(mistake or "", "")
        return next(footprint.message for footprint in self.footprints(key) if footprint.id == mistake)

    def diagnose(
        self, key: Key, work: Work, file: str, chosen: Mapping[str, str], strikes: list[Stop]
    ) -> Diagnosis:
        """`chosen` says which of the student's files stands for each of the course's."""
        caller = caller_for(key, work, file)
        try:
            failures, match = _probe(key, caller, strikes), None
            if repeated := not any(failures):
                failures = _probe(key, caller, strikes)
            else:
                match = recognise(key.public, _seen(key, failures), self.footprints(key))
            failed = [index for index, failure in enumerate(failures) if failure]
            fix_first = self._faulty_helper(key, caller, work, chosen)
        except CourseFault:  # a broken probe costs the explanation, never the mark; `verify` reports it
            return Diagnosis()
        if not failed:
            return Diagnosis(fix_first=fix_first)
        mistake, showing = match or (None, failed)
        showing = [index for index in showing if index in failed] or failed
        index = showing[0]
        if index >= len(key.examples):
            index = min(showing, key=lambda probe: len(show_call(key.public[probe].call)))
        failure = failures[index]
        assert failure
        advice = _REMEMBERS if repeated and failure.verdict not in _LIMITS else self.advice(key, mistake)
        told = feedback(failure.tell(key.public[index]), failure, work, advice)
        return Diagnosis(mistake, told, fix_first)

    def _faulty_helper(self, key: Key, caller: Caller, work: Work, chosen: Mapping[str, str]) -> str | None:
        """The first exercise whose function this one relies on, and which fails a public case itself."""
        own = [name for f in key.exercise.functions if (name := find_function(key.exercise, f, caller.names))]
        used = {
            name: "function" for user in own for name in caller.program.uses(caller.file, user, key.limits)
        }
        for exercise in self._code if used else ():
            file = chosen.get(exercise.spec.file, "")
            if exercise is key.exercise or file not in caller.program.files:
                continue
            if any(find_function(exercise, function, used) for function in exercise.functions):
                other = self.key_of(exercise.id)
                helper = caller_for(other, work, file)
                written = any(
                    find_function(exercise, function, helper.names) for function in exercise.functions
                )
                if written and any(_probe(other, helper, [Stop(Verdict.TIMEOUT, "")])):
                    return exercise.id
        return None


def feedback(message: str, failure: Failure, work: Work, advice: str = "") -> Feedback:
    """For a failure on a public input."""
    reply, place, code = failure.reply, "", ""
    if reply.raised and reply.raised.frames and (file := work.files.get(reply.raised.frames[-1][0])):
        line = reply.raised.frames[-1][1]
        place, code = file.place(line), file.line(line)
    cut = reply.flooded or len(reply.output) > _MOST_PRINTED
    output = reply.output[:_MOST_PRINTED] + "\n[the rest is cut]" * cut
    return Feedback(message, advice or tip(failure), place, code, output)
