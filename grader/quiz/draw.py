"""Turns a seed into the questions that one person is asked."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from grader.course.fields import exact
from grader.course.model import QUIZ_CHAPTER, Course
from grader.course.quizzes import Choice, Multiple, Ordering, Question, TrueFalse
from grader.errors import UserError, did_you_mean
from grader.marking.choice import TRUE_FALSE, Options
from grader.quiz.templates import Variants, variant_count


@dataclass(frozen=True)
class Asked:
    """One variant of a question, as it is shown."""

    quiz: str
    question: Question
    options: Options
    place: str

    @property
    def id(self) -> str:
        return self.question.id

    @property
    def points(self) -> Fraction:
        return exact(self.question.points)

    @property
    def stamp(self) -> str:
        """Tells apart what was shown, and nothing else: correcting a key leaves it as it is."""
        kind = self.question.__struct_config__.tag
        return _digest(kind, *self.question.prompt.split(), *sorted(self.options.texts))[:10]


def _digest(*parts: object) -> str:
    """Stands in for `random`, whose draws may change between a student's Python and the instructor's."""
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()


def find_quiz(course: Course, typed: str) -> str:
    name = typed.removeprefix(f"{QUIZ_CHAPTER}/").strip("/ ")
    for quiz_id in sorted(course.quizzes, key=lambda quiz_id: quiz_id != name):
        if quiz_id.casefold() == name.casefold():
            return quiz_id
    known = f"; there are {', '.join(course.quizzes)}" if course.quizzes else "; this course has none"
    raise UserError(f'no quiz "{typed}"{did_you_mean(name, course.quizzes) or known}')


def draw_quiz(course: Course, quiz_id: str, seed: object) -> list[Asked]:
    variants = Variants(course, quiz_id)
    spec = variants.spec
    shuffled = sorted(enumerate(spec.questions), key=lambda pair: _digest(seed, quiz_id, pair[1].id, "order"))
    unasked = {
        index
        for pool, count in spec.pools.items()
        for index in [index for index, question in shuffled if question.pool == pool][count:]
    }
    order = shuffled if spec.shuffle else enumerate(spec.questions)
    return [draw_question(variants, index, seed) for index, _ in order if index not in unasked]


def draw_question(variants: Variants, index: int, seed: object) -> Asked:
    question = variants.spec.questions[index]
    number = int(_digest(seed, variants.id, question.id), 16) % variant_count(question)
    return present(variants, index, variants.variant(index, number), seed)


def present(variants: Variants, index: int, question: Question, seed: object) -> Asked:
    """Options are ordered by their texts alone, so the order in the file can't show through."""

    def shuffled(texts: Sequence[str]) -> list[str]:
        return sorted(texts, key=lambda text: _digest(seed, variants.id, question.id, text))

    match question:
        case Choice() | Multiple():
            options = Options.labelled(shuffled(question.choices) if question.shuffle else question.choices)
        case Ordering():
            texts = shuffled(question.answer)
            # Avoiding the right order tells something about it: too much for two items, or a graded quiz.
            solved = tuple(texts) == question.answer and len(texts) > 2 and not variants.spec.graded
            options = Options.labelled([*texts[1:], texts[0]] if solved else texts)
        case TrueFalse():
            options = TRUE_FALSE
        case _:
            options = Options()
    return Asked(variants.id, question, options, variants.place(index, "answer"))


def bar_height(value: str) -> float | None:
    """The number that a bar stands for, or None where it is not one that can be drawn."""
    try:
        height = float(value.removesuffix("%")) / (100 if value.endswith("%") else 1)
    except ValueError:
        return None
    return height if 0 <= height < math.inf else None
