"""The spec of a quiz file, `quizzes/<id>.yaml`.

Any text of a question may hold `${expression}` or `${expression:.3f}`: Python over the names of `let`,
`math` and the reference's modules (`${stats.softmax(z)[0]:.3f}`). A list is written out as `1, 2, 3`, or
becomes several entries where it is a whole entry of a YAML list. `$${` is a plain `${`.
"""

import re
from collections import Counter
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from grader.course.fields import Points, Spec, Text, check_tolerance, exact
from grader.course.rubric import Rubric
from grader.course.yamlfile import SpecError
from grader.errors import did_you_mean

MAX_CHOICES = 20
Maths = Annotated[str, Meta(extra_json_schema={"type": ["string", "number"]})]
Domain = Literal["real", "positive", "probability", "integer"]


class _Question(Spec, frozen=True, kw_only=True, tag_field="type"):
    id: Text
    """What an answers file calls this question."""
    prompt: Text
    """Paragraphs are wrapped to the terminal; indented lines are kept as they are."""
    points: Points = 1
    explanation: str = ""
    """Shown after any answer in practice."""
    bars: dict[str, Maths] = field(default_factory=dict)
    """Label: number. Drawn as a bar chart under the explanation."""
    topic: str = ""
    """What the closing summary says to reread after a miss."""
    pool: str = ""
    """One of the quiz's `pools`."""
    let: dict[str, Maths] = field(default_factory=dict)
    """Name: Python expression, worked out in order. It may draw, as in `integers(4, -2, 3)`."""
    require: str = ""
    """A Python condition on those names. They are drawn again until it holds."""
    variants: Annotated[int, Meta(ge=1, le=1000)] = 40
    """How many draws of `let` there are. `verify` proves each, and a handout carries each."""
    drawn: str = ""
    """Set by `grader handout`: the variants, worked out, as JSON."""
    sealed: bool = False
    """Set by `grader handout`: the key has been left out."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^\W_][\w.-]*", self.id):
            raise SpecError("id", '"id" must be one word, such as q1 or softmax-by-hand')
        if bad := [name for name in self.let if not name.isidentifier()]:
            raise SpecError("let", f'"{bad[0]}" can\'t be a name; use letters, digits and _')

    def _needs(self, key: str, given: object) -> None:
        if not (given or self.sealed):
            raise SpecError(key, f'"{key}" is missing; add it')


def _check_options(key: str, options: tuple[str, ...], **named: tuple[str, ...]) -> None:
    """Lists with a template in them are checked once they are filled in."""
    if any("${" in text for texts in (options, *named.values()) for text in texts):
        return
    if not 2 <= len(options) <= MAX_CHOICES:
        raise SpecError(key, f'"{key}" needs a list of 2 to {MAX_CHOICES} entries')
    for name, texts in {key: options, **named}.items():
        for text, count in Counter(" ".join(text.split()) for text in texts).items():
            if count > 1:
                raise SpecError(name, f'"{text}" is in "{name}" twice; keep one')
        for text in texts:
            if text not in options:
                hint = did_you_mean(text, options) or "; copy the text of one"
                raise SpecError(name, f'"{text}" is not in "{key}"{hint}')


class Choice(_Question, frozen=True, kw_only=True, tag="choice"):
    choices: tuple[Text, ...]
    answer: str = ""
    """The text of the right choice."""
    shuffle: bool = True
    feedback: dict[str, Text] = field(default_factory=dict)
    """The text of a wrong choice: what to tell someone who picks it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer)
        answers = (self.answer,) if self.answer else ()
        _check_options("choices", self.choices, answer=answers, feedback=tuple(self.feedback))


class Multiple(_Question, frozen=True, kw_only=True, tag="multiple"):
    choices: tuple[Text, ...]
    answer: tuple[Text, ...] = ()
    """The texts of all the right choices."""
    shuffle: bool = True
    partial: bool = True
    """Whether a partly right answer earns part of the points."""
    feedback: dict[str, Text] = field(default_factory=dict)
    """The text of a choice: what to tell someone who wrongly picks it, or wrongly leaves it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer)
        _check_options("choices", self.choices, answer=self.answer, feedback=tuple(self.feedback))


class TrueFalse(_Question, frozen=True, kw_only=True, tag="true-false"):
    answer: bool | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer is not None)


class Ordering(_Question, frozen=True, kw_only=True, tag="ordering"):
    answer: tuple[Text, ...]
    """The items in the right order. They are shown shuffled."""
    partial: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_options("answer", self.answer)


class _Measured(_Question, frozen=True, kw_only=True):
    tolerance: Maths | None = None
    """Absolute, or relative when written as `1%`. Its edge is inside."""
    feedback: dict[str, Text] = field(default_factory=dict)
    """A wrong answer, matched with the same tolerance: what to tell someone who gives it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_tolerance(None if "${" in (self.tolerance or "") else self.tolerance)


class Number(_Measured, frozen=True, kw_only=True, tag="number"):
    answer: Maths = ""
    """Maths as a student would type it, such as `log2(6)`, or a template."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer)


class Numbers(_Measured, frozen=True, kw_only=True, tag="numbers"):
    answer: tuple[Maths, ...] = ()
    ordered: bool = True
    partial: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer)


class Expression(_Question, frozen=True, kw_only=True, tag="expression"):
    answer: Maths = ""
    variables: dict[str, Domain] = field(default_factory=dict)
    """A name that is not listed is real."""
    forbid: tuple[Text, ...] = ()
    """Forms that don't count as an answer, such as the question's own expression."""
    feedback: dict[str, Text] = field(default_factory=dict)
    """A wrong expression: what to tell someone who gives it in any form."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("answer", self.answer)


class Written(_Question, frozen=True, kw_only=True, tag="text"):
    rubric: Rubric | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._needs("rubric", self.rubric)


Question = Choice | Multiple | TrueFalse | Ordering | Number | Numbers | Expression | Written


class QuizSpec(Spec, frozen=True, kw_only=True):
    title: Text
    graded: bool = False
    """Taken with no verdicts shown, and handed in as a file."""
    shuffle: bool = False
    """Whether the questions come in a drawn order."""
    pools: dict[str, Annotated[int, Meta(ge=1)]] = field(default_factory=dict)
    """A pool's name: how many of its questions are asked."""
    questions: Annotated[tuple[Question, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for name, count in Counter(question.id.casefold() for question in self.questions).items():
            if count > 1:
                raise SpecError("questions", f'{count} questions have the id "{name}"; give each its own')
        for question in self.questions:
            if question.pool and question.pool not in self.pools:
                hint = did_you_mean(question.pool, self.pools) or f'; add "pools: {{{question.pool}: 1}}"'
                raise SpecError("pools", f'{question.id} is in an unknown pool "{question.pool}"{hint}')
        for name, count in self.pools.items():
            points = [question.points for question in self.questions if question.pool == name]
            if len(points) < count:
                raise SpecError("pools", f'pool "{name}" asks {count} of {len(points)} questions; add more')
            if len(set(points)) > 1:
                raise SpecError("pools", f'the questions of pool "{name}" differ in points; make them equal')

    @property
    def points(self) -> Fraction:
        """The same for every draw."""
        pooled = {q.pool: exact(q.points) * self.pools[q.pool] for q in self.questions if q.pool}
        return sum([exact(q.points) for q in self.questions if not q.pool], sum(pooled.values(), Fraction()))
