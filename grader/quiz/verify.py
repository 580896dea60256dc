"""Proves a quiz: every variant resolves, takes its own key, and refuses its anticipated wrong answers."""

import re
from collections.abc import Iterator
from itertools import islice

from grader.course.model import Course
from grader.course.quizzes import Choice, Expression, Number, Numbers, Written
from grader.errors import UserError
from grader.quiz.draw import Asked, bar_height, present
from grader.quiz.marks import Calculated, mark_answer, model_answer
from grader.quiz.templates import TEMPLATE, Variants
from grader.results import Verdict


def quiz_problems(course: Course, quiz_id: str) -> list[str]:
    """Each as `file:line: problem; fix`. A question's first faulty variant stands for the others."""
    variants = Variants(course, quiz_id)
    problems: list[str] = []
    for index in range(len(variants.spec.questions)):
        try:
            problems += islice(_unfilled_names(variants, index), 1)
            problems += _question_problems(variants, index)
        except UserError as error:
            problems.append(str(error))
    return problems


def _unfilled_names(variants: Variants, index: int) -> Iterator[str]:
    question = variants.spec.questions[index]
    if isinstance(question, Expression):
        bare = re.findall(r"[^\W\d]\w*", TEMPLATE.sub(" ", question.answer))
        for name in sorted(question.let.keys() & bare - question.variables.keys()):
            yield (
                f'{variants.place(index, "answer")}: "{name}" is left as a variable; '
                f'write ${{{name}}} for its value, or list it under "variables"'
            )


def _question_problems(variants: Variants, index: int) -> list[str]:
    keys_shown: dict[str, str] = {}
    for question in {repr(each): each for each in variants.all(index)}.values():
        asked = present(variants, index, question, 0)
        if question.sealed:
            continue
        if problems := [f"{variants.place(index, key)}: {problem}" for key, problem in _faults(asked)]:
            return problems
        key = "\n".join(sorted(model_answer(asked).splitlines()))
        if keys_shown.setdefault(asked.stamp, key) != key:
            place = variants.place(index, "prompt")
            return [f"{place}: two variants look alike but differ in key; show what is drawn"]
    return []


def _faults(asked: Asked) -> Iterator[tuple[str, str]]:
    question = asked.question
    for label, value in question.bars.items():
        if bar_height(value) is None:
            yield "bars", f'the bar "{label}" is "{value}"; give a number, 0 or more'
    if isinstance(question, Written):
        from grader.marking.text import rubric_problems

        assert question.rubric
        yield from (("rubric", problem) for problem in rubric_problems(question.rubric))
        return
    shown = model_answer(asked)
    key = shown
    strict = isinstance(question, Number | Numbers) and not question.tolerance
    if isinstance(question, Calculated):
        key = question.answer if isinstance(question.answer, str) else ", ".join(question.answer)
    if (mark := mark_answer(asked, key)).verdict is not Verdict.PASSED:
        yield (
            "answer",
            f'the key "{key}" is marked {mark.verdict} ({mark.message or "by itself"}); rewrite it',
        )
    elif strict and mark_answer(asked, shown).verdict is not Verdict.PASSED:
        yield "answer", f'even "{shown}" is not near enough to the key; add a "tolerance"'
    for wrong in question.feedback if isinstance(question, Choice | Calculated) else ():
        if (verdict := mark_answer(asked, wrong).verdict) is not Verdict.WRONG:
            fix = 'change it, or rule this draw out with "require"'
            yield (
                "feedback",
                f'the wrong answer "{wrong}" is marked {verdict} where the key is "{shown}"; {fix}',
            )
