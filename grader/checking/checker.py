"""Checks one submission's code: all that is visible first, then what is hidden, then the explanations."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

from msgspec.structs import replace

from grader.checking.absence import absence
from grader.checking.caller import Caller, plain_name
from grader.checking.cases import CourseFault, Failure, attempt
from grader.checking.diagnosis import Diagnoser, Diagnosis, caller_for, feedback, with_mistake
from grader.checking.key import Key
from grader.checking.session import quiet, watchdog
from grader.checking.suite import Check, Step, Suite
from grader.checking.work import SourceFile, Work
from grader.course.model import Course, Exercise
from grader.results import ZERO, CheckResult, ExerciseResult, Feedback, Verdict, overall, unchecked
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Ended
from grader.sandbox.runtimes import SandboxError
from grader.sandbox.source import TrustedModules

FAULT = "The course is at fault here, not your work. The mark waits until your instructor has fixed it."


@dataclass
class _Progress:
    """One exercise on its way through the phases."""

    key: Key
    caller: Caller
    notes: list[str]
    diagnosis: Diagnosis | None = None
    checks: list[CheckResult] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)


class Checker:
    def __init__(self, course: Course, exercises: Sequence[Exercise], sandbox: Sandbox) -> None:
        """Collects the checks of these exercises. Raises UserError where that fails."""
        self.course = course
        modules = TrustedModules(course.reference)
        self.key = cache(lambda identifier: Key(course, course.by_id[identifier], modules))
        self.diagnoser = Diagnoser(course, sandbox, self.key)
        self.sandbox = sandbox
        self._taken = {
            plain_name(function) for exercise in course.exercises for function in exercise.functions
        }
        self.suite = Suite(course, [self.key(exercise.id) for exercise in exercises])
        self._failed_by_reference = cache(self._try_reference)

    def close(self) -> None:
        self.suite.session.close()

    def check(
        self,
        exercises: Sequence[Exercise],
        files: Mapping[str, SourceFile],
        chosen: Mapping[str, str],
        hurried: bool = False,
    ) -> dict[str, ExerciseResult] | None:
        """`chosen` names the file that stands for each of the course's. None if `hurried` and it was slow."""
        roots = [chosen[exercise.spec.file] for exercise in exercises]
        work = Work(self.sandbox, files, roots, self.course.spec.libraries, hurried)
        results: dict[str, ExerciseResult] = {}
        started = {}
        try:
            with quiet(), watchdog():
                for exercise, file in zip(exercises, roots, strict=True):
                    with _faults(exercise, results):
                        if isinstance(begun := self._begin(exercise, work, file, chosen), _Progress):
                            started[exercise] = begun
                        else:
                            results[exercise.id] = begun
                for exercise, progress in started.items():
                    with _faults(exercise, results):
                        self._run(progress, self.suite.checks[exercise.id].hidden)
                work.forget()
                for exercise, progress in started.items():
                    with _faults(exercise, results):
                        results.setdefault(exercise.id, self._finish(progress, work, chosen))
        finally:
            work.forget()
        for exercise, file in zip(exercises, roots, strict=True):
            if results[exercise.id].verdict is not Verdict.PASSED and (library := work.absent_library(file)):
                message = (
                    f"The course allows {library}, but this machine lacks it: run `pip install {library}`."
                )
                results[exercise.id] = unchecked(exercise.id, exercise.points, Verdict.GRADER_FAULT, message)
        return None if work.gave_up else results

    def _begin(
        self, exercise: Exercise, work: Work, file: str, chosen: Mapping[str, str]
    ) -> _Progress | ExerciseResult:
        key = self.key(exercise.id)
        loaded = work.program(file).load(file, key.limits)
        if isinstance(loaded, Ended):
            verdict = Verdict.ERROR if loaded.ending.value == "crash" else Verdict(loaded.ending.value)
            message = f"Loading {work.files[file].origin} {loaded}. Keep only definitions at its top level."
            return unchecked(exercise.id, exercise.points, verdict, message)
        notes = [
            f"{work.files[note.file].place(note.line)}: skipped; {note.reason[:300]}"
            for note in loaded.skipped[:50]
            if note.file in work.files
        ]
        progress = _Progress(key, caller_for(key, work, file), notes)
        absent = [
            found
            for function in exercise.functions
            if (found := absence(exercise, function, loaded, work, file, self._taken))
        ]
        if len(absent) == len(exercise.functions):
            verdict, told, mistake = absent[0]
            result = unchecked(exercise.id, exercise.points, verdict, told.message, mistake)
            return replace(result, feedback=told, notes=tuple(notes))
        if not any(checks := self.suite.checks[exercise.id]):
            message = "This exercise has no visible check, so it is marked only when you hand it in."
            return unchecked(exercise.id, exercise.points, Verdict.NEEDS_REVIEW, message)
        self._run(progress, checks.visible)
        if absent:
            progress.diagnosis = Diagnosis(absent[0][2], absent[0][1])
        elif progress.failures:  # the child is still clean, which saves starting another
            progress.diagnosis = self._diagnose(progress, work, chosen)
        if progress.caller.flooded:
            notes.append(
                f"{work.files[file].origin}: printed output past {key.limits.output_kb} kB a call was cut"
            )
        return progress

    def _run(self, progress: _Progress, checks: list[Check]) -> None:
        key, caller = progress.key, progress.caller
        for check, failures in self._attempts(key, caller, checks):
            if not failures:
                progress.checks.append(check.passed)
                continue
            # A check that the reference fails too says nothing about the student.
            faults = self._failed_by_reference(key)
            failures = [(step, faults.get(step, failure)) for step, failure in failures]
            verdict = overall([failure.verdict for _, failure in failures])
            step, worst = next(pair for pair in failures if pair[1].verdict is verdict)
            case = step.case() if step.case and verdict is not Verdict.GRADER_FAULT else None
            hidden = check.passed.hidden
            evidence = worst.tell(case, 100 if hidden else 12)
            message = FAULT if verdict is Verdict.GRADER_FAULT else "" if hidden else evidence
            score = check.passed.score * (len(check.steps) - len(failures)) / len(check.steps)
            evidence += _traces(worst)
            progress.checks.append(
                replace(check.passed, verdict=verdict, score=score, message=message, evidence=evidence)
            )
            progress.failures.append(worst)

    def _attempts(
        self, key: Key, caller: Caller, checks: list[Check]
    ) -> list[tuple[Check, list[tuple[Step, Failure]]]]:
        self.suite.begin(key, caller, checks is self.suite.checks[key.exercise.id].hidden)
        caller.fresh = True
        return [
            (check, [(step, failure) for step in check.steps if (failure := attempt(caller, step.run))])
            for check in checks
        ]

    def _try_reference(self, key: Key) -> dict[Step, Failure]:
        if self.course.spec.handout:
            return {}
        file, checks = key.exercise.spec.file, self.suite.checks[key.exercise.id]
        work = Work(self.sandbox, with_mistake(self.course, file), [file], None)
        try:
            caller = caller_for(key, work, file)
            tried = self._attempts(key, caller, checks.visible) + self._attempts(key, caller, checks.hidden)
        finally:
            work.forget()
        return {step: _as_fault(step, failure) for _, failures in tried for step, failure in failures}

    def _diagnose(self, progress: _Progress, work: Work, chosen: Mapping[str, str]) -> Diagnosis:
        key, caller, first = progress.key, progress.caller, progress.failures[0]
        if first.verdict is Verdict.GRADER_FAULT:
            return Diagnosis(feedback=Feedback(FAULT))
        found = self.diagnoser.diagnose(key, work, caller.file, chosen, caller.strikes)
        failed = next(check for check in progress.checks if check.verdict is not Verdict.PASSED)
        if found.feedback:
            return found
        if not failed.hidden:
            return found._replace(feedback=feedback(failed.message, first, work))
        changed = any(
            getattr(failure.error, "mistake", "") == "changes-argument" for failure in progress.failures
        )
        mistake = "changes-argument" if changed else None
        message = f'The hidden check "{failed.label}" does not pass'
        message += ", though the examples do." if key.exercise.spec.examples else "."
        return Diagnosis(mistake, Feedback(message, self.diagnoser.advice(key, mistake)), found.fix_first)

    def _finish(self, progress: _Progress, work: Work, chosen: Mapping[str, str]) -> ExerciseResult:
        exercise, checks = progress.key.exercise, progress.checks
        if not progress.failures:
            return ExerciseResult(exercise.id, exercise.points, tuple(checks), notes=tuple(progress.notes))
        mistake, told, fix_first = progress.diagnosis or self._diagnose(progress, work, chosen)
        if told and told.advice:
            checks = [
                c if c.verdict is Verdict.PASSED or c.message else replace(c, message=told.advice)
                for c in checks
            ]
        return ExerciseResult(
            exercise.id, exercise.points, tuple(checks), mistake, told, fix_first, tuple(progress.notes)
        )


def _as_fault(step: Step, failure: Failure) -> Failure:
    if failure.verdict is Verdict.GRADER_FAULT:
        return failure
    told = failure.tell(step.case() if step.case else None)
    if getattr(failure.error, "mistake", "") == "changes-argument":
        told += ' If it is meant to, add "changes_arguments: true" to the spec.'
    return failure._replace(
        verdict=Verdict.GRADER_FAULT, error=CourseFault(f"The reference fails this too: {told}")
    )


def _traces(failure: Failure) -> str:
    if failure.verdict is Verdict.GRADER_FAULT:
        return ""
    raised, output = failure.reply.raised, failure.reply.output
    steps = "".join(f"\n  {file[:80]}:{line}" for file, line in raised.frames[-8:]) if raised else ""
    return (steps and f"\nTraceback:{steps}") + (output and f"\nPrinted:\n{output[:500]}")


@contextmanager
def _faults(exercise: Exercise, results: dict[str, ExerciseResult]) -> Iterator[None]:
    try:
        yield
    except SandboxError as error:
        results[exercise.id] = unchecked(exercise.id, exercise.points, Verdict.GRADER_FAULT, f"{error}.")
    except CourseFault as error:
        check = CheckResult(
            "Can be checked", False, Verdict.GRADER_FAULT, ZERO, exercise.points, FAULT, str(error)
        )
        results[exercise.id] = ExerciseResult(
            exercise.id, exercise.points, (check,), feedback=Feedback(FAULT)
        )
