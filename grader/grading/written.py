"""Marks the written answers in a submission's answers file."""

from collections.abc import Sequence

from grader.checking.work import SourceFile
from grader.course.model import Course, Exercise
from grader.errors import UserError, did_you_mean
from grader.quiz.answers import read_answers
from grader.results import CheckResult, ExerciseResult, Feedback, Verdict, unchecked

_WAITS = "This answer is left for your instructor to mark."
_TOLD = {
    Verdict.WRONG: "This answer is not right yet. Reread the question and the lesson.",
    Verdict.NEEDS_REVIEW: "The marker can't be sure of this answer, so it is left for a person to mark.",
}


def _plain(key: str) -> str:
    return key.strip().lower().replace("_", "-")


def mark_written(course: Course, exercises: Sequence[Exercise], file: SourceFile) -> list[ExerciseResult]:
    """All the exercises are answered in this one file."""
    try:
        document = read_answers(file.text.encode(), file.origin)
    except UserError as error:
        return [unchecked(e.id, e.points, Verdict.NEEDS_REVIEW, str(error)) for e in exercises]
    known = {_plain(key): e for e in course.exercises if e.spec.written for key in (e.id, e.name)}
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
    if not answer:
        verdict, message = Verdict.MISSING, f'{origin} has no answer under "{exercise.name}".'
    elif rubric:  # a handout has none
        from grader.marking.text import mark_text

        mark = mark_text(answer, rubric)
        verdict = Verdict.NEEDS_REVIEW if mark.verdict is Verdict.INVALID else mark.verdict
        score, evidence, message = points * mark.credit, mark.message, _TOLD.get(verdict, "")
    check = CheckResult("Explains it", True, verdict, score, points, message, evidence, exercise.name, answer)
    told = Feedback(message) if message else None
    return ExerciseResult(exercise.id, points, (check,), feedback=told, notes=notes, absent=not answer)
