"""The course as the server loaded it, and whether its files are still the same."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from grader.course.load import load_course
from grader.course.model import Course, Exercise
from grader.errors import UserError
from grader.gradebook.submissions import Scope

Stamp = frozenset[tuple[str, int, int, int]]


class CourseChanged(Exception):
    pass


def _files(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        yield from (os.path.join(parent, name) for name in names if not name.startswith("."))


def stamp_of(root: Path) -> Stamp:
    """Differs after any edit, even one that was undone."""
    paths = [path for part in ("exercises", "reference", "quizzes") for path in _files(str(root / part))]
    found = []
    for path in [*paths, str(root / "conftest.py")]:
        with suppress(OSError):
            status = os.stat(path)
            found.append((path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return frozenset(found)


@dataclass(frozen=True)
class Edition:
    course: Course
    only: tuple[str, ...]
    exercises: tuple[Exercise, ...]
    stamp: Stamp

    @classmethod
    def load(cls, root: Path, only: tuple[str, ...]) -> "Edition":
        stamp = stamp_of(root)  # first, so that an edit during the load shows as a change
        course = load_course(root)
        if not course.digests:  # also reads the files now, rather than at some later time
            raise UserError(f"{root} has nothing to grade; add an exercise, or a quiz with `graded: true`")
        return cls(course, only, course.select(only), stamp)

    @property
    def scope(self) -> Scope:
        return frozenset(exercise.id for exercise in self.exercises) if self.only else None

    def insist_unchanged(self) -> None:
        """Workers read some files late, so a result is this edition's only if none has changed by its end."""
        if stamp_of(self.course.root) != self.stamp:
            raise CourseChanged
