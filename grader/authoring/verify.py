"""Proves that a course marks correctly, by grading work whose marks are known."""

import dataclasses
from collections.abc import Iterator, Sequence

import msgspec

from grader.checking.cases import CourseFault
from grader.checking.diagnosis import with_mistake
from grader.checking.key import Key
from grader.checking.session import quiet, watchdog
from grader.course.model import Course, Exercise, Mistake
from grader.course.starters import starter
from grader.grading.confinement import can_confine
from grader.grading.pool import Job, Pool, Setup
from grader.intake.folders import read_work
from grader.marking.text import rubric_problems
from grader.reports.text import show_points
from grader.results import ExerciseResult, Verdict
from grader.sandbox.source import TrustedModules
from grader.submission import Submission

_ALTERNATIVES = "reference/alternatives/"
Results = dict[str, ExerciseResult]
"""One exercise's, by the name of the work that was tried."""


@dataclasses.dataclass
class Findings:
    """What was proved of one exercise, and what wasn't."""

    problems: dict[str, str] = dataclasses.field(default_factory=dict)
    """By what was tried, so that a problem isn't repeated for each seed."""
    alternatives: set[str] = dataclasses.field(default_factory=set)
    untried: set[str] = dataclasses.field(default_factory=set)


def verify(course: Course, exercises: Sequence[Exercise], seeds: int) -> dict[Exercise, Findings]:
    findings = {exercise: Findings() for exercise in exercises if not exercise.quiz}
    for exercise, found in findings.items():
        for problem in rubric_problems(exercise.spec.rubric) if exercise.spec.rubric else ():
            found.problems[problem] = f"{exercise.document.place('rubric')}: {problem}"
    if not (code := [exercise for exercise in findings if exercise.functions]):
        return findings
    jobs, confined = list(_jobs(course, code)), can_confine(course)
    for seed in range(course.spec.seed, course.spec.seed + seeds):
        spec = msgspec.structs.replace(course.spec, seed=seed)
        results: dict[str, Results] = {exercise.id: {} for exercise in code}
        with Pool(Setup(dataclasses.replace(course, spec=spec), tuple(results), confined)) as pool:
            for _, report in pool.grade(jobs):
                for result in report.exercises:
                    results[result.id][report.student] = result
        suffix = f" (with seed {seed})" * (seed != course.spec.seed)
        for exercise in code:
            found, own = findings[exercise], results[exercise.id]
            for tried, problem in [*_problems(course, exercise, own), *_alternatives(own, found)]:
                found.problems.setdefault(tried, problem + suffix)
    return findings


def stray_files(course: Course) -> Iterator[str]:
    """Checks and mistakes that no exercise uses, which their author must think are in use."""
    used = {course.folder(e.chapter) / name for e in course.exercises if (name := e.spec.checks)}
    for path in sorted({*course.root.glob("exercises/*/test_*.py")} - {path.resolve() for path in used}):
        name = path.relative_to(course.root).as_posix()
        yield f'{name}:1: unused; add "checks: {path.name}" to its exercise'
    known = {mistake.file for exercise in course.exercises for mistake in exercise.mistakes}
    for path in sorted(course.root.glob("reference/mistakes/**/[!.]*.py")):
        if (name := path.relative_to(course.root).as_posix()) not in known:
            yield f"{name}:1: belongs to no exercise; move it to reference/mistakes/<chapter>/<exercise>/"


def _jobs(course: Course, exercises: Sequence[Exercise]) -> Iterator[Job]:
    for exercise in exercises:
        for name, files in _known_work(course, exercise):
            yield Job(Submission(name, {file: text.encode() for file, text in files.items()}), (exercise.id,))
    for folder in sorted((course.root / _ALTERNATIVES).glob("[!._]*")):
        yield Job(read_work(folder, _ALTERNATIVES + folder.name), tuple(e.id for e in exercises))


def _known_work(course: Course, exercise: Exercise) -> Iterator[tuple[str, dict[str, str]]]:
    file = exercise.spec.file

    def overlaid(source: str) -> dict[str, str]:
        return {name: own.text for name, own in with_mistake(course, file, source).items()}

    yield "reference", overlaid("")
    yield "starter", {file: starter([exercise], file)}
    for name, body in (("exits", "raise SystemExit"), ("idle", "del args")):
        yield name, overlaid("".join(f"def {f}(*args, **kwargs): {body}\n" for f in exercise.functions))
    for mistake in exercise.mistakes:
        yield mistake.file, overlaid(mistake.source)


def _why(result: ExerciseResult) -> str:
    failed = next(check for check in result.checks if check.verdict is not Verdict.PASSED)
    return f'"{failed.label}": {failed.evidence or failed.message}'


def _problems(course: Course, exercise: Exercise, results: Results) -> Iterator[tuple[str, str]]:
    place = exercise.document.place()
    if results["reference"].verdict is not Verdict.PASSED:
        yield "reference", f"{place}: the reference does not earn full marks. {_why(results['reference'])}"
        return
    try:
        with quiet(), watchdog():
            _ = Key(course, exercise, TrustedModules(course.reference)).public
    except CourseFault as fault:
        yield "probes", str(fault)
        return
    if score := results["starter"].score:
        yield "starter", f"{place}: the starter earns {show_points(score)} points"
    for label in (check.label for check in results["exits"].checks if check.score):
        yield label, f'{place}: "{label}" gives points without calling the student; make it call'
    if results["idle"].verdict is Verdict.PASSED:
        yield "idle", f"{place}: functions that do nothing pass; add a case that needs a result"
    for mistake in exercise.mistakes:
        if problem := _mistake_problem(exercise, mistake, results[mistake.file]):
            yield mistake.file, f"{mistake.file}:1: {problem}"


def _mistake_problem(exercise: Exercise, mistake: Mistake, result: ExerciseResult) -> str | None:
    if result.notes:
        return f"does not load over reference/{exercise.spec.file}: {result.notes[0]}"
    if result.verdict is Verdict.PASSED or (exercise.points and result.score == exercise.points):
        return "not caught: it earns full marks; add a hidden case that it fails"
    if result.mistake is None:
        return "caught but not recognised; add a probe that it fails, and that tells it from the others"
    if result.mistake != mistake.id:
        return f"taken for {result.mistake}; add a probe on which they differ"
    return None


def _alternatives(results: Results, found: Findings) -> Iterator[tuple[str, str]]:
    """An alternative is laid out as a submission, and must pass every exercise that it attempts."""
    for name, result in sorted(results.items()):
        if not name.startswith(_ALTERNATIVES):
            continue
        if result.verdict is Verdict.PASSED:
            found.alternatives.add(name)
        elif result.verdict is Verdict.GRADER_FAULT and not any(check.evidence for check in result.checks):
            # The machine lacks Node or a library; a fault of the course would have left evidence.
            found.untried.add(f"{name} was not tried. {result.checks[0].message}")
        elif result.verdict is not Verdict.MISSING or len(result.checks) > 1:
            yield name, f"{name}: fails {result.id}; mend the check if it is right. {_why(result)}"
