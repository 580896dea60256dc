"""Marks one typed answer to one question, with the marker for its type."""

import re
from dataclasses import replace
from fractions import Fraction

from grader.course.quizzes import Choice, Expression, Multiple, Number, Numbers, Ordering, TrueFalse, Written
from grader.errors import UserError
from grader.marking.choice import Unreadable, order_credit, selection_credit
from grader.marking.mark import Mark
from grader.quiz.draw import Asked
from grader.results import ZERO, Verdict

MAX_ANSWER = 10_000
FULL = Fraction(1)
Calculated = Number | Numbers | Expression


def mark_answer(asked: Asked, typed: str) -> Mark:
    """Raises UserError where the fault is the key's."""
    if refusal := _refusal(typed):
        return refusal
    question = asked.question
    if question.sealed:
        raise UserError(f"{asked.place}: this copy of the quiz has no key; use the instructor's course")
    if isinstance(question, Written):
        from grader.marking.text import mark_text

        assert question.rubric
        return mark_text(typed, question.rubric)
    try:
        if isinstance(question, Calculated):
            mark = _mark_maths(asked, question, typed)
        else:
            mark = _mark_picked(question, picked(asked, typed), _key_texts(asked))
    except Unreadable as error:
        return Mark(Verdict.INVALID, message=str(error))
    whole = isinstance(question, Multiple | Ordering | Numbers) and not question.partial
    return replace(mark, credit=ZERO) if whole and mark.credit < FULL else mark


def read_answer(asked: Asked, typed: str) -> Mark:
    """Whether and how an answer can be read, without a look at the key: for a graded quiz."""
    if refusal := _refusal(typed):
        return refusal
    question = asked.question
    if isinstance(question, Written):
        return Mark(Verdict.NEEDS_REVIEW)
    if not isinstance(question, Calculated):
        try:
            return Mark(Verdict.NEEDS_REVIEW, read_as="; ".join(picked(asked, typed)))
        except Unreadable as error:
            return Mark(Verdict.INVALID, message=str(error))
    from grader.marking import maths

    if isinstance(question, Expression):
        try:
            return Mark(Verdict.NEEDS_REVIEW, read_as=maths.read_expression(typed, question.variables))
        except maths.MathsError as error:
            return Mark(Verdict.INVALID, message=str(error))
    if isinstance(question, Number):
        mark = maths.mark_number(typed, "0")
    else:
        mark = maths.mark_numbers(_listed(typed), ["0"] * list_length(question))
    return mark if mark.verdict is Verdict.INVALID else Mark(Verdict.NEEDS_REVIEW, read_as=mark.read_as)


def _refusal(typed: str) -> Mark | None:
    if len(typed) > MAX_ANSWER:
        return Mark(Verdict.INVALID, message=f"That is over {MAX_ANSWER:,} characters; shorten it.")
    return None if typed.strip() else Mark(Verdict.MISSING)


def picked(asked: Asked, typed: str) -> list[str]:
    """The texts of the options that an answer names, each on one line. Raises Unreadable."""
    options = asked.options
    match asked.question:
        case Ordering():
            positions = options.order(typed)
        case Multiple():
            positions = sorted(options.several(typed), key=options.texts.__getitem__)
        case _:
            positions = [options.one(typed)]
    return [_one_line(options.texts[position]) for position in positions]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _key_texts(asked: Asked) -> list[str]:
    question = asked.question
    if isinstance(question, Written):
        return [question.rubric.answer.strip()] if question.rubric else []
    key = question.answer
    return [_one_line(text) for text in key] if isinstance(key, tuple) else [_one_line(str(key))]


def model_answer(asked: Asked) -> str:
    """The key as a person would give it: a line for each option, and computed numbers cut short."""
    if not isinstance(asked.question, Calculated):
        return "\n".join(_key_texts(asked))
    return re.sub(r"\d+\.\d{9,}", lambda number: f"{float(number[0]):.6g}", ", ".join(_key_texts(asked)))


def _mark_picked(
    question: Choice | Multiple | TrueFalse | Ordering, given: list[str], key: list[str]
) -> Mark:
    if isinstance(question, Ordering):
        credit = order_credit(given, key)
    elif isinstance(question, Multiple):
        credit = selection_credit(given, key, len(question.choices))
    else:
        credit = Fraction(given == key)
    feedback = question.feedback if isinstance(question, Choice | Multiple) else {}
    mishandled = set(given) ^ set(key) if isinstance(question, Multiple) else set(given) - set(key)
    message = " ".join(said.strip() for text, said in feedback.items() if _one_line(text) in mishandled)
    return Mark(Verdict.PASSED if credit == FULL else Verdict.WRONG, credit, message)


def _mark_maths(asked: Asked, question: Calculated, typed: str) -> Mark:
    from grader.marking import maths

    def against(key: str) -> Mark:
        try:
            if isinstance(question, Expression):
                return maths.mark_expression(typed, key, question.variables, question.forbid)
            if isinstance(question, Number):
                return maths.mark_number(typed, key, question.tolerance)
            return maths.mark_numbers(_listed(typed), _entries(key), question.tolerance, question.ordered)
        except maths.MathsError as error:
            raise UserError(f"{asked.place}: {error}") from None

    mark = against(", ".join(_key_texts(asked)))
    if mark.verdict is Verdict.WRONG:
        for wrong, message in question.feedback.items():
            if against(wrong).verdict is Verdict.PASSED:
                return replace(mark, message=message)
    return mark


def _listed(typed: str) -> str:
    """An answers file gives a YAML list as a line for each entry."""
    return "; ".join(line.strip(" ,;") for line in typed.splitlines() if line.strip())


def list_length(question: Numbers) -> int:
    return len(_entries(", ".join(question.answer)))


def _entries(keys: str) -> list[str]:
    """Splits at the commas that are not inside a function's brackets."""
    entries: list[str] = []
    for piece in keys.strip().removeprefix("[").removesuffix("]").split(","):
        if entries and entries[-1].count("(") > entries[-1].count(")"):
            entries[-1] += f",{piece}"
        else:
            entries.append(piece.strip())
    return entries
