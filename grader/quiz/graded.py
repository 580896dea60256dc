"""Marks a graded quiz that was handed in. Only `evidence` may say anything of a key."""

from dataclasses import replace

from grader.course.model import Course, Exercise
from grader.course.quizzes import TrueFalse
from grader.errors import UserError
from grader.marking.choice import Options
from grader.marking.mark import Mark
from grader.quiz.draw import Asked, draw_quiz
from grader.quiz.marks import MAX_ANSWER, mark_answer, model_answer
from grader.quiz.sheet import Sheet, read_sheet, student_seed
from grader.results import CheckResult, ExerciseResult, Verdict

_WAITS = "It waits for your instructor."
_MESSAGES = {Verdict.MISSING: "Not answered.", Verdict.NEEDS_REVIEW: f"This answer needs a person. {_WAITS}"}


def mark_answers(course: Course, exercise: Exercise, student: str, text: str, file: str) -> ExerciseResult:
    """Marks `text`, the file called `file`, against the variant that follows from `student`."""
    try:
        checks = _checks(course, exercise.name, student, text, file)
    except UserError as error:
        message = "This quiz can't be marked at the moment. That is not your fault."
        fault = Verdict.GRADER_FAULT
        checks = [
            CheckResult(
                "Can be marked", True, fault, max_score=exercise.points, message=message, evidence=str(error)
            )
        ]
    return ExerciseResult(exercise.id, exercise.points, tuple(checks))


def _checks(course: Course, quiz_id: str, student: str, text: str, file: str) -> list[CheckResult]:
    quiz = draw_quiz(course, quiz_id, student_seed(student))
    try:
        sheet = read_sheet(text.encode(errors="replace"), file)
    except UserError as error:
        mark = Mark(Verdict.NEEDS_REVIEW, message=f"{str(error).splitlines()[0]}. {_WAITS}")
        return [_result(asked, mark, f"[{student}'s whole file]\n{text[:MAX_ANSWER]}") for asked in quiz]
    same_id = student_seed(sheet.student) == student_seed(student)
    theirs = {} if same_id else {a.stamp: a for a in draw_quiz(course, quiz_id, student_seed(sheet.student))}
    questions = course.quizzes[quiz_id].value.questions
    varying = {question.id for question in questions if question.let}
    strays = sorted(sheet.answers.keys() - {question.id for question in questions})
    checks = []
    for asked in quiz:
        typed, stamp = sheet.answers.get(asked.id, ""), sheet.stamps.get(asked.id)
        if typed:
            other = stamp != asked.stamp and bool(stamp or asked.id in varying)
        else:
            other = not stamp and bool(sheet.stamps or strays)
        if other:
            checks.append(_other_variant(asked, sheet, student, theirs.get(stamp or ""), strays))
        else:
            checks.append(_own_variant(asked, typed, student, same_id, asked.id in varying))
    return checks


def _own_variant(asked: Asked, typed: str, student: str, same_id: bool, varies: bool) -> CheckResult:
    if not same_id and not isinstance(asked.question, TrueFalse):
        # Under another id the letters stood for other choices.
        asked = replace(asked, options=Options(asked.options.texts))
    mark = mark_answer(asked, typed)
    # A review's decision goes to every equal answer, so answers are equal only where they mean the same.
    if mark.verdict is Verdict.INVALID and asked.options.texts:
        typed += f" [from {student}]"
    elif typed and varies:
        typed += f" [variant {asked.stamp}]"
    if mark.verdict is Verdict.INVALID:
        shown = Mark(Verdict.NEEDS_REVIEW, message=f"This answer can't be read. {_WAITS}")
    else:
        shown = replace(mark, message=_MESSAGES.get(mark.verdict, "Partly right." * (0 < mark.credit < 1)))
    return _result(asked, shown, typed, mark.read_as and f"Read as: {mark.read_as}", mark.message)


def _other_variant(
    asked: Asked, sheet: Sheet, student: str, seen: Asked | None, strays: list[str]
) -> CheckResult:
    typed = sheet.answers.get(asked.id, "")
    unknown = "" if typed else ", ".join(strays)[:200]
    if unknown:
        why = f"It has no answer, but the file answers questions that the quiz doesn't have: {unknown}."
    elif not sheet.stamps:
        why = "The file doesn't say which numbers you were given; take the quiz with `grader quiz`."
    elif sheet.student and student_seed(sheet.student) != student_seed(student):
        why = f'The quiz was taken as "{sheet.student[:100]}", and "{student}" is asked other questions.'
    else:
        why = "This question is not the one that you were shown; the quiz may have changed since."
    notes = [why, *(f"{key}: {sheet.answers[key][:MAX_ANSWER]}" for key in strays[:20] if unknown)]
    if seen:
        verdict = mark_answer(seen, typed).verdict
        notes += [f"Shown: {seen.question.prompt.strip()}", f"Its key: {model_answer(seen)} ({verdict})"]
    # Someone who used a classmate's variant must not share that classmate's decision.
    origin = (
        f"variant {sheet.stamps[asked.id]}, not {asked.stamp}"
        if asked.id in sheet.stamps
        else f"from {student}"
    )
    mark = Mark(Verdict.NEEDS_REVIEW, message=f"{why} {_WAITS}")
    return _result(asked, mark, f"{typed} [{origin}]".strip(), *notes)


def _result(asked: Asked, mark: Mark, answer: str, *notes: str) -> CheckResult:
    options = zip(asked.options.labels, asked.options.texts, strict=False)
    evidence = [
        asked.question.prompt.strip(),
        *(f"  {label}) {text}" for label, text in options),
        f"Key: {model_answer(asked)}",
        *filter(None, notes),
    ]
    return CheckResult(
        f"Question {asked.id}",
        True,
        mark.verdict,
        mark.credit * asked.points,
        asked.points,
        mark.message,
        "\n".join(evidence),
        asked.id,
        answer,
    )
