"""Proves that a course marks correctly, by grading work whose marks are known."""

import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from grader.checking.cases import CourseFault
from grader.checking.diagnosis import with_mistake
from grader.checking.session import quiet
from grader.course.model import Course, Exercise, Mistake
from grader.course.starters import starter
from grader.grading.confinement import fall_back, sandbox_for
from grader.grading.path import Grader
from grader.intake.folders import read_work
from grader.marking.text import rubric_problems
from grader.reports.text import show_points
from grader.results import ExerciseResult, Verdict
from grader.submission import Submission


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
    code = {exercise: found for exercise, found in findings.items() if exercise.functions}
    if not code:
        return findings
    with sandbox_for(course, confined=True) as sandbox:
        fall_back(sandbox)
        for seed in range(course.spec.seed, course.spec.seed + seeds):
            seeded = dataclasses.replace(course, spec=msgspec.structs.replace(course.spec, seed=seed))
            grader = Grader(seeded, sandbox)
            try:
                grader.checker(list(code))
                for exercise, found in code.items():
                    for tried, problem in _problems(grader, exercise):
                        found.problems.setdefault(
                            tried, problem + f" (with seed {seed})" * (seed != course.spec.seed)
                        )
                for folder in sorted((course.root / "reference" / "alternatives").glob("[!._]*")):
                    _try_alternative(grader, folder, code)
            finally:
                grader.close()
    return findings


def _grade(grader: Grader, exercise: Exercise, files: dict[str, str]) -> ExerciseResult:
    submission = Submission("verify", {name: text.encode() for name, text in files.items()})
    return grader.grade(submission, [exercise]).exercises[0]


def _why(result: ExerciseResult) -> str:
    failed = next(check for check in result.checks if check.verdict is not Verdict.PASSED)
    return f'"{failed.label}": {failed.evidence or failed.message}'


def _problems(grader: Grader, exercise: Exercise) -> Iterator[tuple[str, str]]:
    course, file, place = grader.course, exercise.spec.file, exercise.document.place()

    def overlaid(mistake: Mistake | None) -> ExerciseResult:
        files = with_mistake(course, file, mistake)
        return _grade(grader, exercise, {name: source.text for name, source in files.items()})

    def all_doing(body: str) -> ExerciseResult:
        source = "".join(f"def {name}(*args, **kwargs): {body}\n" for name in exercise.functions)
        return overlaid(Mistake("", "", source, ""))

    if (result := overlaid(None)).verdict is not Verdict.PASSED:
        yield "reference", f"{place}: the reference does not earn full marks. {_why(result)}"
        return
    try:
        with quiet():
            _ = grader.checker([exercise]).key(exercise.id).public
    except CourseFault as fault:
        yield "probes", str(fault)
        return
    if score := _grade(grader, exercise, {file: starter([exercise], file)}).score:
        yield "starter", f"{place}: the starter earns {show_points(score)} points"
    for check in all_doing("raise SystemExit").checks:
        if check.score:
            yield (
                check.label,
                f'{place}: "{check.label}" gives points without calling the student; make it call',
            )
    if all_doing("pass").verdict is Verdict.PASSED:
        yield "nothing", f"{place}: functions that do nothing pass; add a case that needs a result"
    for mistake in exercise.mistakes:
        result = overlaid(mistake)
        if result.notes:
            yield mistake.file, f"{mistake.file}:1: does not load over reference/{file}: {result.notes[0]}"
        elif result.verdict is Verdict.PASSED or (exercise.points and result.score == exercise.points):
            yield (
                mistake.file,
                f"{mistake.file}:1: not caught: it earns full marks; add a hidden case that it fails",
            )
        elif result.mistake is None:
            fix = "add a probe that it fails, and that tells it from the other mistakes"
            yield mistake.file, f"{mistake.file}:1: caught but not recognised; {fix}"
        elif result.mistake != mistake.id:
            yield (
                mistake.file,
                f"{mistake.file}:1: taken for {result.mistake}; add a probe on which they differ",
            )


def _try_alternative(grader: Grader, folder: Path, findings: dict[Exercise, Findings]) -> None:
    """An alternative is laid out as a submission, and must pass every exercise that it attempts."""
    name = f"reference/alternatives/{folder.name}"
    submission = read_work(folder, folder.name)
    report = grader.grade(submission, list(findings))
    for (exercise, found), result in zip(findings.items(), report.exercises, strict=True):
        if result.verdict is Verdict.PASSED:
            found.alternatives.add(name)
        elif result.verdict is Verdict.GRADER_FAULT and not any(check.evidence for check in result.checks):
            # The machine lacks Node or a library; a fault of the course would have left evidence.
            found.untried.add(f"{name} was not tried. {result.checks[0].message}")
        elif result.verdict is not Verdict.MISSING or len(result.checks) > 1:
            found.problems.setdefault(
                name, f"{name}: fails {exercise.id}; mend the check if it is right. {_why(result)}"
            )
