"""A course's gradebook: the one way in to its students, submissions, rulings and marks."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

import msgspec

from grader.course.model import Course, Exercise
from grader.errors import UserError
from grader.gradebook.database import DAMAGED, Database
from grader.gradebook.marks import Marks
from grader.gradebook.rulings import Rulings
from grader.gradebook.students import Students
from grader.gradebook.submissions import Submissions


class Gradebook:
    """For one thread. Other threads and processes may open the same file. Failures raise UserError."""

    def __init__(self, database: Database, course: Course) -> None:
        self._database = database
        self.course = course
        self.students = Students(database)
        self.submissions = Submissions(database, course)
        self.rulings = Rulings(database)
        self.transaction = database.transaction

    @classmethod
    def open(cls, path: Path, course: Course, *, create: bool = False) -> Self:
        return cls(Database.open(path, course.id, create=create), course)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._database.close()
        # SQLite doesn't notice damage inside a stored record; reading the record does.
        if isinstance(error, msgspec.DecodeError):
            raise UserError(f"{self._database.path} {DAMAGED} ({error})") from error

    def scratch_copy(self) -> "Gradebook":
        """A copy to try things on, which vanishes when it is closed."""
        return Gradebook(self._database.scratch_copy(), self.course)

    def marks(self, exercises: Iterable[Exercise]) -> Marks:
        return Marks(self.course, self.submissions, self.rulings, exercises)

    def counted(self, only: Iterable[str] = ()) -> list[Exercise]:
        """Of the chapters and exercises named, or of all, those that someone has been marked for."""
        marked = self.submissions.graded_exercises() | self.rulings.overridden_exercises()
        return [exercise for exercise in self.course.select(only) if exercise.id in marked]
