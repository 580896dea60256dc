"""Works out a question's variants: draws its `let` names and fills in its `${…}` templates.

A course is trusted like its checks, so its expressions are simply evaluated. Typed answers never come here.
"""

import io
import math
import numbers
import re
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from grader.course import generators
from grader.course.model import Course
from grader.course.quizzes import Expression, Number, Numbers, Question
from grader.course.yamlfile import Keys
from grader.errors import UserError, did_you_mean

if TYPE_CHECKING:
    from grader.sandbox.source import TrustedModules

MAX_REDRAWS = 1000
TEMPLATE = re.compile(r"\$(\$?)\{([^{}]+?)(?::(\+?,?(?:\.\d+[efg%])?))?\}")
_RECIPE = ("let", "require", "drawn", "variants")


def variant_count(question: Question) -> int:
    return question.variants if question.let or question.drawn else 1


class Variants:
    """The variants of one quiz's questions. Each depends only on its question and its number."""

    def __init__(self, course: Course, quiz_id: str) -> None:
        self.course = course
        self.id = quiz_id
        self.document = course.quizzes[quiz_id]
        self.spec = self.document.value

    def place(self, *keys: str | int) -> str:
        """`file:line` of a question's position, and of the keys under it."""
        return self.document.place("questions", *keys)

    def all(self, index: int) -> list[Question]:
        return [self.variant(index, number) for number in range(variant_count(self.spec.questions[index]))]

    def variant(self, index: int, number: int) -> Question:
        """A question with no template left in it. Raises UserError with the place of the fault."""
        question = self.spec.questions[index]
        fields = {key: value for key, value in msgspec.to_builtins(question).items() if key not in _RECIPE}
        if question.drawn:
            try:
                changes = msgspec.json.decode(question.drawn, type=list[dict[str, Any]])[number]
                return msgspec.convert(fields | changes, type(question))
            except (msgspec.DecodeError, IndexError):
                raise UserError(f"{self.place(index, 'drawn')}: damaged; get the handout again") from None
        source = generators.Generators(Random(f"{question.id}/{number}"))
        draws = {name: getattr(source, name) for name in generators.NAMES}
        for _ in range(MAX_REDRAWS if question.let else 1):
            names: dict[str, Any] = {}
            for name, text in question.let.items():
                names[name] = self._evaluate(text, draws | names, (index, "let", name))
            if question.require and not self._evaluate(question.require, names, (index, "require")):
                problem = f"{self.place(index, 'require')}: this hardly ever holds; loosen it"
                continue
            maths = isinstance(question, Number | Numbers | Expression)
            filled = {
                key: self._fill(value, names, (index, key), maths and key in ("answer", "feedback", "forbid"))
                for key, value in fields.items()
            }
            try:
                return msgspec.convert(filled, type(question))
            except msgspec.ValidationError as error:  # such as two choices that came out equal
                problem = f"{self.place(index)}: once filled in, {error}"
        raise UserError(problem)

    def _fill(self, value: Any, names: dict[str, Any], keys: Keys, maths: bool) -> Any:
        if isinstance(value, dict):
            return {
                self._fill(key, names, (*keys, key), maths): self._fill(item, names, (*keys, key), False)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            entries: list[Any] = []
            for position, item in enumerate(value):
                whole = TEMPLATE.fullmatch(item) if isinstance(item, str) else None
                here = (*keys, position)
                entries += (
                    self._texts(whole, names, here) if whole else [self._fill(item, names, here, maths)]
                )
            return entries
        if not isinstance(value, str):
            return value

        def written(match: re.Match[str]) -> str:
            texts = self._texts(match, names, keys)
            # With a = -2, the key `${a}^2` means (-2)^2.
            inner = maths and match[0] != value
            return ", ".join(f"({text})" if inner and text.startswith("-") else text for text in texts)

        if "${" in TEMPLATE.sub("", value):
            raise UserError(
                f'{self.place(*keys)}: "${{" is not closed; add "}}", or write "$${{" for the text'
            )
        return TEMPLATE.sub(written, value)

    def _texts(self, match: re.Match[str], names: dict[str, Any], keys: Keys) -> list[str]:
        if match[1]:
            return [match[0][1:]]
        value = self._evaluate(match[2], names, keys)
        value = value.tolist() if hasattr(value, "tolist") else value
        several = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
        # A set's own order differs from one process to the next.
        items = (
            sorted(value, key=str) if isinstance(value, set | frozenset) else value if several else [value]
        )
        try:
            return [_written(item, match[3]) for item in items]
        except (TypeError, ValueError):
            raise UserError(
                f'{self.place(*keys)}: {match[0]} is not a number; remove ":{match[3]}"'
            ) from None

    @cached_property
    def _modules(self) -> "TrustedModules":
        from grader.sandbox.source import TrustedModules

        return TrustedModules(self.course.reference)

    def _evaluate(self, text: str, names: dict[str, Any], keys: Keys) -> Any:
        files = {file.removesuffix(".py"): file for file in self.course.reference}
        try:
            with redirect_stdout(io.StringIO()):
                used = files.keys() & re.findall(r"\w+(?=\.)", text)
                modules = {name: self._modules.load(files[name]) for name in used}
                return eval(text.strip(), {"math": math} | modules | names)
        except NameError as error:
            problem = f"{error}{did_you_mean(error.name or '', [*names, *files]) or '; add it to `let`'}"
        except Exception as error:
            problem = f"{type(error).__name__}: {error}; fix the expression"
        raise UserError(f'{self.place(*keys)}: in "{text}", {problem}')


def _written(value: object, style: str | None) -> str:
    if style:
        return format(float(value) if style != "," and isinstance(value, numbers.Real) else value, style)
    # Fifteen digits drop the noise of 0.1 + 0.2, and adding zero drops the sign of -0.0.
    return format(value + 0.0, ".15g") if isinstance(value, float) else str(value)
