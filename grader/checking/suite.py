"""Groups pytest's items into each exercise's checks, each with its points and a way to run it."""

import inspect
import marshal
import random
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from grader.checking.caller import Caller
from grader.checking.cases import Case, CourseFault
from grader.checking.key import Key
from grader.checking.plugin import CaseItem, Plugin
from grader.checking.session import Session
from grader.course.fields import exact
from grader.course.model import Course
from grader.errors import UserError, did_you_mean
from grader.results import ZERO, CheckResult, Verdict

_OUR_FIXTURES = ("student", "reference", "draw")
_RUN_HOOKS = (
    "runtest_protocol",
    "runtest_setup",
    "runtest_call",
    "runtest_teardown",
    "runtest_makereport",
    "pyfunc_call",
)


class Step(NamedTuple):
    """One pytest item: a YAML case, or one parametrisation of a test."""

    run: Callable[[Caller], None]
    case: Callable[[], Case] | None = None


class Check(NamedTuple):
    steps: list[Step]
    passed: CheckResult
    """Its result when every step passes."""


class Checks(NamedTuple):
    visible: list[Check]
    hidden: list[Check]


class Suite:
    def __init__(self, course: Course, keys: Sequence[Key]) -> None:
        specs = {course.root / key.exercise.document.name: key for key in keys}
        self.plugin = Plugin(specs, course.spec.seed)
        self.session = Session(course.root, [*specs, *filter(None, map(_checks_file, keys))], self.plugin)
        by_file: dict[Path, list[pytest.Item]] = {}
        for item in self.session.items:
            by_file.setdefault(item.path, []).append(item)
        problems = [
            f"{key.exercise.document.place('checks')}: {file.name} has no test; add a function named test_…"
            for key in keys
            if (file := _checks_file(key)) and file not in by_file
        ]
        problems += [
            f"{_place(item)}: write a positive weight, as in weight(2)"
            for item in self.session.items
            if not (isinstance(weight := _weight(item), int | float) and 0 < weight < 1e9)
        ]
        if problems:
            self.session.close()
            raise UserError(*dict.fromkeys(problems))
        self.checks: dict[str, Checks] = {}
        self._generators: dict[str, dict[random.Random, Any]] = {}
        for path, key in specs.items():
            tests = by_file.get(_checks_file(key) or Path(), [])
            self.checks[key.exercise.id] = self._group(key, [*by_file.get(path, []), *tests])
            if tests:
                shared = vars(tests[0].module).values()  # type: ignore[attr-defined]
                self._generators[key.exercise.id] = {
                    r: r.getstate() for r in shared if isinstance(r, random.Random)
                }

    def begin(self, key: Key, caller: Caller, hidden: bool) -> None:
        """Points the fixtures at one student's exercise, and gives tests the inputs that everyone gets."""
        self.plugin.student._caller, self.plugin.reference._key = caller, key
        if hidden and (generators := self._generators.get(key.exercise.id)) is not None:
            random.seed(self.plugin.seed)
            for generator, state in generators.items():
                generator.setstate(state)

    def _group(self, key: Key, items: list[pytest.Item]) -> Checks:
        groups: dict[tuple[Any, str], list[pytest.Item]] = {}
        for item in items:
            groups.setdefault((item.parent, getattr(item, "originalname", item.name)), []).append(item)
        examples = [group for group in groups.values() if getattr(group[0], "weight", 1) is None]
        hidden = list(groups.values())[len(examples) :]
        whole = sum(exact(_weight(group[0])) for group in hidden or examples)
        slow = [item for item in items if not isinstance(item, CaseItem) and not _is_simple(item)]
        following = dict(zip(slow, [*slow[1:], None], strict=False))

        def check(group: list[pytest.Item], is_hidden: bool) -> Check:
            points = (
                key.exercise.points * exact(_weight(group[0])) / whole if is_hidden or not hidden else ZERO
            )
            passed = CheckResult(_label(group[0]), is_hidden, Verdict.PASSED, points, Fraction(points))
            return Check([self._step(item, following) for item in group], passed)

        return Checks([check(group, False) for group in examples], [check(group, True) for group in hidden])

    def _step(self, item: Any, following: dict[pytest.Item, pytest.Item | None]) -> Step:
        if isinstance(item, CaseItem):
            return Step(lambda _: item.runtest(), item.case)
        plugin = self.plugin
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        frozen = _freeze(parameters)

        def through_pytest(_: Caller) -> None:
            parameters.update(marshal.loads(frozen))
            plugin.error = None
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following[item])
            if isinstance(plugin.error, pytest.FixtureLookupError):
                hint = did_you_mean(str(plugin.error.argname), _OUR_FIXTURES) or "; define it, or remove it"
                raise CourseFault(f'{_place(item)}: no fixture "{plugin.error.argname}"{hint}')
            if isinstance(plugin.error, pytest.skip.Exception):
                raise CourseFault(f"{_place(item)}: a check that is worth points can't be skipped; remove it")
            if plugin.error:
                raise plugin.error

        if item in following:
            item.repr_failure = item._repr_failure_py = lambda *_, **__: ""  # nobody reads it, and it is slow
            return Step(through_pytest)
        fixtures = {
            name: getattr(plugin, name) for name in ("student", "reference") if name in item.fixturenames
        }
        given, test, draws = fixtures | parameters, item.obj, "draw" in item.fixturenames

        def directly(_: Caller) -> None:
            drawn = {"draw": plugin.generators(item)} if draws and "draw" not in parameters else {}
            test(**(given | marshal.loads(frozen) | drawn))

        return Step(directly)


def _place(item: pytest.Item) -> str:
    return f"{item.location[0]}:{(item.location[1] or 0) + 1}"


def _checks_file(key: Key) -> Path | None:
    name = key.exercise.spec.checks
    return (key.course.folder(key.exercise.chapter) / name).resolve() if name else None


def _freeze(parameters: dict[str, Any]) -> bytes:
    """A check may change its parameters, and the next student must not get them changed."""
    changeable = {}
    for name, value in parameters.items():
        try:
            if (
                isinstance(value, list | dict | set | tuple)
                and marshal.loads(marshal.dumps(value)) is not value
            ):
                changeable[name] = value
        except ValueError:  # not plain data
            continue
    return marshal.dumps(changeable)


def _is_simple(item: Any) -> bool:
    """Whether pytest's setup and teardown would have nothing to do, so that calling the test is the same."""
    if type(item) is not pytest.Function or item.cls or not inspect.isfunction(item.obj):
        return False
    marks = list(item.iter_markers())
    if any(mark.name not in ("parametrize", "weight") or mark.kwargs.get("indirect") for mark in marks):
        return False
    if any(len(mark.args) > 2 for mark in marks) or inspect.iscoroutinefunction(item.obj):
        return False
    listed = [mark.args[0] for mark in marks if mark.name == "parametrize" and mark.args]
    direct = {
        name.strip() for names in listed for name in (names.split(",") if isinstance(names, str) else names)
    }
    definitions = item._fixtureinfo.name2fixturedefs
    ours = {name for name in _OUR_FIXTURES if len(definitions.get(name, ())) == 1}
    hooks = [
        hook for name in _RUN_HOOKS for hook in getattr(item.config.hook, f"pytest_{name}").get_hookimpls()
    ]
    used = set(item.fixturenames) - ({"request"} - set(item._fixtureinfo.argnames))  # `draw` asks for it
    return used <= direct | ours and not any("conftest" in hook.plugin_name for hook in hooks)


def _weight(item: pytest.Item) -> Any:
    if isinstance(item, CaseItem):
        return item.weight or 1
    mark = item.get_closest_marker("weight")
    return next(iter(mark.args), None) if mark else 1


def _label(item: Any) -> str:
    """Never a parametrised item's name, which holds its hidden arguments."""
    if isinstance(item, CaseItem):
        return item.label
    summary = (item.obj.__doc__ or "").strip().partition("\n")[0]
    return str(summary or item.originalname.removeprefix("test").replace("_", " ").strip().capitalize())
