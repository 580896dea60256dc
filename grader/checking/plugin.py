"""The pytest plugin: the fixtures that checks use, and YAML cases as pytest items."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import pytest
from _pytest.runner import runtestprotocol

from grader.checking.caller import Student
from grader.checking.cases import Case
from grader.checking.key import Key, Reference
from grader.course.generators import Generators
from grader.course.specs import CaseGroup


class CaseItem(pytest.Item):
    def __init__(self, *, label: str, weight: float | None, case: Callable[[], Case], **node: Any) -> None:
        """An example has no weight."""
        super().__init__(**node)
        self.label, self.weight, self.case = label, weight, case

    def runtest(self) -> None:
        self.case().run(self.config.stash[PLUGIN].student._caller)


class SpecFile(pytest.File):
    def collect(self) -> Iterator[CaseItem]:
        key = self.config.stash[PLUGIN].keys[self.path]
        spec = key.exercise.spec
        for index, template in enumerate(key.templates(spec.examples)):
            case = partial(_nth, lambda: key.examples, index)
            label = "A generated example" if template.random else template.text
            yield CaseItem.from_parent(self, name=f"example{index}", label=label, weight=None, case=case)
        # A handout has no hidden checks to notice a mistake, so its probes stand in for them.
        for index in range(len(spec.examples), len(key.record.cases) if key.course.spec.handout else 0):
            case = partial(_nth, lambda: key.public, index)
            yield CaseItem.from_parent(
                self, name="probes", label="Further public cases", weight=None, case=case
            )
        for number, entry in enumerate(spec.cases, 1):
            group = CaseGroup(f"Hidden case {number}", (entry,)) if isinstance(entry, str) else entry
            for template in key.templates(group.calls):
                drawn = cache(partial(key.cases, template, key.course.spec.seed, group.draws))
                for index in range(group.draws if template.random else 1):
                    case = partial(_nth, drawn, index)
                    yield CaseItem.from_parent(
                        self, name=f"case{number}", label=group.label, weight=group.weight, case=case
                    )


def _nth(cases: Callable[[], list[Case]], index: int) -> Case:
    return cases()[index]


class Plugin:
    def __init__(self, keys: dict[Path, Key], seed: int) -> None:
        self.keys, self.seed = keys, seed
        self.student, self.reference = Student(), Reference()
        self.problems: list[tuple[Path, BaseException]] = []
        self.error: BaseException | None = None
        """The first exception in the test that was last run."""

    def generators(self, item: pytest.Item) -> Generators:
        return Generators(Random(f"{self.seed}/{item.nodeid}"))

    @pytest.fixture(name="student", scope="session")
    def student_fixture(self) -> Student:
        """The student's functions, which run in another process."""
        return self.student

    @pytest.fixture(name="reference", scope="session")
    def reference_fixture(self) -> Reference:
        """The exercise's file in reference/."""
        return self.reference

    @pytest.fixture(name="draw")
    def draw_fixture(self, request: pytest.FixtureRequest) -> Generators:
        """The generators of YAML cases, seeded by the course and the test."""
        return self.generators(request.node)

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[PLUGIN] = self
        config.addinivalue_line("markers", "weight(n): this check's share of the points; 1 by default")

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> SpecFile | None:
        return SpecFile.from_parent(parent, path=file_path) if file_path in self.keys else None

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            self.problems.append((node.path, call.excinfo.value))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        runtestprotocol(item, log=False, nextitem=nextitem)  # a log would grow with every student
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo and self.error is None:
            self.error = call.excinfo.value


PLUGIN = pytest.StashKey[Plugin]()
