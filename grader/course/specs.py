"""The specs of `course.yaml` and of an exercise."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from grader.course.deadlines import DeadlineSpec
from grader.course.fields import Points, Positive, Spec, Text, check_tolerance
from grader.course.rubric import Rubric
from grader.course.yamlfile import Keys, SpecError

FORMAT = 1
Language = Literal["python", "javascript"]
Count = Annotated[int, Meta(ge=1)]


class LimitsSpec(Spec, frozen=True):
    """What one call of student code may use. A limit left out keeps its default."""

    cpu_seconds: Positive | None = None
    wall_seconds: Positive | None = None
    memory_mb: Annotated[int, Meta(ge=16, le=1_000_000)] | None = None
    output_kb: Annotated[int, Meta(ge=1, le=1000)] | None = None
    result_mb: Annotated[int, Meta(ge=1, le=1000)] | None = None


class CaseGroup(Spec, frozen=True):
    """One hidden check, written as calls whose expected values come from the reference."""

    label: Text
    calls: Annotated[tuple[Text, ...], Meta(min_length=1)]
    weight: Positive = 1
    draws: Annotated[int, Meta(ge=1, le=1000)] = 4
    """How many cases each call with generated arguments becomes."""


class ExerciseSpec(Spec, frozen=True, kw_only=True):
    """`exercises/<chapter>/<name>.yaml`: functions to write, or a question to answer in words."""

    title: Text
    file: Text
    points: Points = 1
    prompt: Text
    functions: tuple[Text, ...] = ()
    aliases: dict[str, tuple[Text, ...]] = field(default_factory=dict)
    hints: tuple[Text, ...] = ()
    examples: tuple[Text, ...] = ()
    probes: tuple[Text, ...] = ()
    """Public calls that are run only to explain a failure."""
    cases: tuple[Text | CaseGroup, ...] = ()
    checks: Text | None = None
    judge: Text | None = None
    tolerance: str | None = None
    limits: LimitsSpec = LimitsSpec()
    changes_arguments: bool = False
    rubric: Rubric | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^\W\d]\w*\.py|[\w-]+\.yaml", self.file):
            raise SpecError(
                "file", '"file" must be a name such as stats.py, or answers.yaml for written work'
            )
        if self.written and (self.functions or self.examples or self.cases or self.checks):
            raise SpecError("file", 'an exercise with functions or checks needs a "file" that ends in .py')
        if not self.written and (self.rubric or not self.functions):
            raise SpecError("functions", 'code needs "functions"; a "rubric" needs "file: answers.yaml"')
        check_tolerance(self.tolerance)

    @property
    def written(self) -> bool:
        return self.file.endswith(".yaml")

    def calls(self) -> list[tuple[Keys, str]]:
        """Every call in the spec, with the keys that lead to it."""
        found: list[tuple[Keys, str]] = [(("examples", i), text) for i, text in enumerate(self.examples)]
        found += [(("probes", i), text) for i, text in enumerate(self.probes)]
        for index, case in enumerate(self.cases):
            texts = (case,) if isinstance(case, str) else case.calls
            found += [(("cases", index, "calls", i), text) for i, text in enumerate(texts)]
        return found


class ChapterSpec(Spec, frozen=True):
    title: Text | None = None
    order: tuple[Text, ...] = ()
    """Exercise names. Those left out follow in alphabetical order."""
    languages: tuple[Language, ...] = ("python",)


class CourseSpec(Spec, frozen=True, kw_only=True):
    """`exercises/course.yaml`. The file and every key are optional."""

    format: Count = FORMAT
    id: Text | None = None
    """What a gradebook and a student's progress know the course by. The default is its folder's name."""
    title: Text | None = None
    seed: int = 0
    libraries: tuple[Text, ...] | None = None
    """What student code may import beside the standard library. Left out, anything installed."""
    limits: LimitsSpec = LimitsSpec()
    chapters: dict[str, ChapterSpec] = field(default_factory=dict)
    timezone: Text | None = None
    deadlines: tuple[DeadlineSpec, ...] = ()
    server: Text | None = None
    attempts: Count | None = None
    """How many submissions the server takes from one student."""
    handout: bool = False
    """Set by `grader handout`: this copy has no reference and no hidden checks."""

    def __post_init__(self) -> None:
        if self.format > FORMAT:
            raise SpecError("format", f"format {self.format} is newer than this grader reads; upgrade grader")
