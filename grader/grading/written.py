"""Marks the written answers in a submission's answers file."""

import re
from collections.abc import Collection, Sequence

from grader.checking.work import SourceFile
from grader.course.model import Course, Exercise
from grader.course.yamlfile import Document
from grader.errors import UserError, did_you_mean, nearest
from grader.quiz.answers import read_answers
from grader.results import CheckResult, ExerciseResult, Feedback, Verdict, unchecked

_WAITS = "This answer is left for your instructor to mark."
_TOLD = {
    Verdict.WRONG: "This answer is not right yet.",
    Verdict.NEEDS_REVIEW: "The marker can't be sure of this answer, so it is left for a person to mark.",
}


def _plain(key: str) -> str:
    return key.strip().lower().replace("_", "-")


def _as_meant(text: str, known: Collection[str]) -> str:
    """Prose isn't typed as YAML wants: it is left unindented, and a # in it starts no comment."""
    lines: list[str] = []
    answering = awaited = False
    for line in text.split("\n"):
        entry = re.fullmatch(r"([\w./-]+) *:(?: +(.*))?", line)
        if entry and _plain(entry[1]) in known:
            answering, awaited = True, (entry[2] or "").strip() in ("", "|", ">")
            line = line.replace(" #", "\xa0#") if re.match(r"\w", entry[2] or "") else line
        elif answering and re.match(r"(?!---|\.\.\.)[^\s#]", line):
            is_other_entry = entry and (not awaited or nearest(entry[1], known))
            line = line if is_other_entry else f"  {line}"
        elif re.match(r"\s+\S", line):
            awaited = False
        lines.append(line)
    return "\n".join(lines)


def _known(course: Course) -> set[str]:
    return {_plain(key) for e in course.exercises if e.spec.written for key in (e.id, e.name)}


def read_written(course: Course, file: SourceFile) -> Document[dict[str, str]]:
    return read_answers(_as_meant(file.text, _known(course)).encode(), file.origin)


def mark_written(course: Course, exercises: Sequence[Exercise], file: SourceFile) -> list[ExerciseResult]:
    """All the exercises are answered in this one file."""
    known = _known(course)
    try:
        document = read_written(course, file)
    except UserError as error:
        return [unchecked(e.id, e.points, Verdict.NEEDS_REVIEW, str(error)) for e in exercises]
    answers = {_plain(key): text for key, text in document.value.items()}
    notes = tuple(
        f'{document.place(key)}: no question "{key}"{did_you_mean(key, known)}'
        for key in list(document.value)[:50]
        if _plain(key) not in known
    )
    return [
        _mark(e, (answers.get(_plain(e.id)) or answers.get(_plain(e.name), "")).strip(), file.origin, notes)
        for e in exercises
    ]


def _mark(exercise: Exercise, answer: str, origin: str, notes: tuple[str, ...]) -> ExerciseResult:
    points, rubric = exercise.points, exercise.spec.rubric
    verdict, score, evidence, message = Verdict.NEEDS_REVIEW, points * 0, "", _WAITS
    advice = ""
    if not answer:
        verdict, message = Verdict.MISSING, f'{origin} has no answer under "{exercise.name}".'
    elif rubric:  # a handout has none
        from grader.marking.text import mark_text

        mark = mark_text(answer, rubric)
        verdict = Verdict.NEEDS_REVIEW if mark.verdict is Verdict.INVALID else mark.verdict
        score, evidence, message = points * mark.credit, mark.message, _TOLD.get(verdict, "")
        advice = mark.advice
    check = CheckResult("Explains it", True, verdict, score, points, message, evidence, exercise.name, answer)
    told = Feedback(message, advice) if message else None
    return ExerciseResult(exercise.id, points, (check,), feedback=told, notes=notes, absent=not answer)
