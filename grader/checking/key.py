"""An exercise's answer key: its cases with the reference's results, or a handout's record of them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import msgspec

from grader.checking.cases import Case, CourseFault, Judge, is_a
from grader.checking.compare import Tolerance, leaves
from grader.checking.exceptions import with_namesake
from grader.checking.showing import show_call
from grader.course.calls import Call, CallTemplate, parse_call
from grader.course.model import Course, Exercise
from grader.sandbox import wire
from grader.sandbox.limits import Limits
from grader.sandbox.source import TrustedModules

PROBE_DRAWS = 5


class Seen(msgspec.Struct, frozen=True, array_like=True):
    """How some code did on one public case."""

    passed: bool
    symptom: str = ""
    """Empty for a wrong value; otherwise the kind of breakdown."""
    value: Any = None
    named: str | None = None
    """The mistake that the judge or the engine saw in it."""


class Footprint(msgspec.Struct, frozen=True):
    """How one variant of a mistake does on each public case."""

    id: str
    message: str
    seen: list[Seen]


class PublicRecord(msgspec.Struct, frozen=True):
    """What a handout carries in place of the reference and the mistakes. Values are in wire form."""

    format: int
    cases: list[tuple[Any, Any, Any]]
    footprints: list[Footprint]


def record_path(root: Path, exercise: Exercise) -> Path:
    return root / "exercises" / f"{exercise.id}.public.json"


class Reference:
    """The `reference` fixture. Its functions get and give plain data, exactly as the student's do."""

    _key: "Key"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "_key":
            raise AttributeError(name)
        value = getattr(self._key.module, name)
        if not isinstance(value, FunctionType) or self._key.exercise.spec.changes_arguments:
            return with_namesake(value) or value
        return lambda *args, **kwargs: wire.plain_result(
            value(*map(wire.plain, args), **{key: wire.plain(given) for key, given in kwargs.items()})
        )

    def __repr__(self) -> str:
        return "reference"


class Key:
    """Everything is worked out when first needed. A part that the course gets wrong raises CourseFault."""

    def __init__(self, course: Course, exercise: Exercise, modules: TrustedModules) -> None:
        self.course, self.exercise, self._modules = course, exercise, modules
        self.tolerance = Tolerance.parse(exercise.spec.tolerance)
        settings = (msgspec.structs.asdict(limits) for limits in (course.spec.limits, exercise.spec.limits))
        chosen = {name: value for limits in settings for name, value in limits.items() if value is not None}
        limits = Limits(**chosen)
        self.limits = (
            limits if "wall_seconds" in chosen else replace(limits, wall_seconds=2.5 * limits.cpu_seconds)
        )

    @cached_property
    def module(self) -> ModuleType:
        try:
            return self._modules.load(self.exercise.spec.file)
        except (Exception, SystemExit) as error:
            raise CourseFault(f"reference/{self.exercise.spec.file} fails to load: {error!r}") from None

    def reference(self) -> ModuleType | None:
        return None if self.course.spec.handout else self.module

    @cached_property
    def _judges(self) -> dict[str, Judge]:
        if not (file := self.exercise.spec.judge):
            return {}
        try:
            source = decode_source((self.course.folder(self.exercise.chapter) / file).read_bytes())
            found = vars(TrustedModules({file: source}).load(file))
        except Exception as error:
            raise CourseFault(
                f"{self.exercise.document.place('judge')}: {file} fails to load: {error!r}"
            ) from None
        return {name: found[name] for name in self.exercise.functions if name in found}

    def templates(self, texts: Iterable[str]) -> list[CallTemplate]:
        return [parse_call(text, self.exercise.functions) for text in texts]

    def cases(self, template: CallTemplate, seed: object, draws: int) -> list[Case]:
        try:
            calls = template.draw(f"{seed}/{self.exercise.id}", draws)
        except Exception as error:
            raise CourseFault(f"{self._place(template.text)}: the arguments fail: {error!r}") from None
        try:
            return [self._case(call) for call in calls]
        except CourseFault as fault:
            raise CourseFault(f"{self._place(template.text)}: {fault}") from None

    def _place(self, text: str) -> str:
        keys = next(keys for keys, written in self.exercise.spec.calls() if written.strip().startswith(text))
        return self.exercise.document.place(*keys)

    def _case(self, call: Call) -> Case:
        args, kwargs = wire.plain(call.args), wire.plain(call.kwargs)
        if any(isinstance(leaf, wire.Opaque) for leaf in _sample([args, kwargs])):
            raise CourseFault("only plain data can be passed: numbers, text, lists, tuples, sets and dicts")
        if judge := self._judges.get(call.function):
            return Case(call, judge=judge)
        if not callable(function := getattr(self.module, call.function, None)):
            raise CourseFault(
                f"reference/{self.exercise.spec.file} has no function {call.function}; write it"
            )
        after = args if self.exercise.spec.changes_arguments else None
        try:
            expected = wire.plain_result(function(*args, **kwargs))
        except (Exception, SystemExit) as error:
            if call.raises and is_a(error, call.raises):
                return Case(call, None, after, self.tolerance)
            raise CourseFault(
                f"the reference raises {error!r} on {show_call(call)}; "
                f'fix it, or write "raises {type(error).__name__}" after the call'
            ) from None
        if call.raises:
            raise CourseFault(f"the reference doesn't raise {call.raises} on {show_call(call)}")
        if any(isinstance(leaf, wire.Opaque) for leaf in _sample(expected)):
            raise CourseFault(f"the reference returns {expected!r:.80}, which is not plain data")
        return Case(call, expected, after, self.tolerance)

    @cached_property
    def examples(self) -> list[Case]:
        if self.course.spec.handout:
            return self.public[: len(self.exercise.spec.examples)]
        return [
            self.cases(template, "public", 1)[0] for template in self.templates(self.exercise.spec.examples)
        ]

    @cached_property
    def public(self) -> list[Case]:
        """The examples, then the probes. The course's seed has no part in them."""
        if self.course.spec.handout:
            decoded = [[wire.decode(part) for part in case] for case in self.record.cases]
            return [
                Case(Call(*call), expected, after, self.tolerance, self._judges.get(call[0]))
                for call, expected, after in decoded
            ]
        probes = self.templates(self.exercise.spec.probes)
        return self.examples + [case for probe in probes for case in self.cases(probe, "public", PROBE_DRAWS)]

    @cached_property
    def record(self) -> PublicRecord:
        path = record_path(self.course.root, self.exercise)
        try:
            record = msgspec.json.decode(path.read_bytes(), type=PublicRecord)
        except (OSError, msgspec.MsgspecError):
            raise CourseFault(f"{path.name} is missing or damaged; get the handout again") from None
        footprints = [_recoded(footprint, wire.decode) for footprint in record.footprints]
        return msgspec.structs.replace(record, footprints=footprints)

    def recorded(self, footprints: list[Footprint]) -> bytes:
        cases = [tuple(map(wire.encode, (case.call, case.expected, case.after))) for case in self.public]
        encoded = [_recoded(footprint, wire.encode) for footprint in footprints]
        return msgspec.json.encode(PublicRecord(self.course.spec.format, cases, encoded))


def _recoded(footprint: Footprint, change: Any) -> Footprint:
    seen = [msgspec.structs.replace(entry, value=change(entry.value)) for entry in footprint.seen]
    return msgspec.structs.replace(footprint, seen=seen)


def _sample(value: Any) -> list[Any]:
    """Enough of a value's leaves to tell what it is made of."""
    if isinstance(value, list | tuple):
        return [leaf for item in value[:20] for leaf in _sample(item)]
    return leaves(value)
