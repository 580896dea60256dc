"""The spec of a short written answer: the ideas it needs, and the wrong ones to recognise."""

import re
from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from grader.course.fields import Positive, Spec, Text
from grader.course.yamlfile import SpecError
from grader.errors import did_you_mean

MAX_BRACKETS = 5
MAX_LISTS = 100

Phrasings = Annotated[tuple[Text, ...], Meta(min_length=1)]
"""Ways to say one thing, parted by commas or line ends. grader.marking.text.phrasing reads them."""


class WrongIdea(Spec, frozen=True, kw_only=True):
    says: Phrasings
    feedback: Text
    harmless: bool = False
    """Beside the point rather than false: it earns nothing, but doesn't spoil a right answer."""


class Idea(Spec, frozen=True, kw_only=True):
    idea: Text
    """The idea in a few words, as feedback names it."""
    says: Phrasings
    weight: Positive = 1
    wrong: tuple[WrongIdea, ...] = ()
    """Wrong versions of this idea. They cost this idea only."""


class Samples(Spec, frozen=True):
    """Answers that `verify` marks, to prove the rubric."""

    right: tuple[Text, ...] = ()
    partly: tuple[Text, ...] = ()
    wrong: tuple[Text, ...] = ()


class Rubric(Spec, frozen=True, kw_only=True):
    answer: Text
    """The model answer."""
    exact: bool = False
    """Only that very text is right, as for what a program prints."""
    words: dict[str, Phrasings] = field(default_factory=dict)
    """Synonym lists, used as `$name`. A list may use those above it."""
    given: tuple[Text, ...] = ()
    """Words that earn nothing and change nothing, such as the question's own."""
    never_skip: tuple[Text, ...] = ()
    """Words that turn a statement around, so that no gap in a phrasing may hold one."""
    need: Literal["all", "any"] = "all"
    partial: bool = True
    """Whether some of the ideas earn their share of the points, where all are needed."""
    ideas: tuple[Idea, ...] = ()
    """With none, a person marks every answer but the model answer itself."""
    wrong: tuple[WrongIdea, ...] = ()
    samples: Samples = Samples()

    def __post_init__(self) -> None:
        if len(self.words) > MAX_LISTS:
            raise SpecError("words", f"more than {MAX_LISTS} lists of words; merge some")
        above: set[str] = set()
        for name, phrasings in self.words.items():
            _check("words", phrasings, above)
            above.add(name)
        _check("given", self.given, above)
        _check("never_skip", self.never_skip, above)
        for wrong in self.wrong:
            _check("wrong", wrong.says, above)
        for idea in self.ideas:
            for said in (idea.says, *(wrong.says for wrong in idea.wrong)):
                _check("ideas", said, above)


def _check(key: str, phrasings: Iterable[str], lists: Collection[str]) -> None:
    for line in "\n".join(phrasings).splitlines():
        bare = re.sub(r'"[^"]*"', "", line)
        for name in re.findall(r"\$(\w+)", bare):
            if name not in lists:
                hint = did_you_mean(name, lists) or '; add it to "words", above where it is used'
                raise SpecError(key, f'no list of words "{name}" for `{line}`{hint}')
        marks = re.sub(r'[^][()"]+', "", bare)
        for _ in range(MAX_BRACKETS if marks else 0):
            marks = re.sub(r"\(\)|\[\]", "", marks)
        if marks:
            raise SpecError(
                key, f"`{line}` needs its quotes and brackets in pairs, at most {MAX_BRACKETS} deep"
            )
