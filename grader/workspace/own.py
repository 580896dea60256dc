"""Checks the user's own work, in a folder or in one file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from grader.course.model import Course, Exercise
from grader.course.starters import file_names
from grader.errors import UserError
from grader.grading.confinement import fall_back, sandbox_for
from grader.grading.path import Grader
from grader.intake.folders import read_work
from grader.results import Report
from grader.submission import Submission
from grader.workspace.location import workspace_root
from grader.workspace.progress import ProgressFile

ZIP_SIGNATURE = b"Made by grader submit"


def is_submitted_zip(path: Path) -> bool:
    import zipfile

    with suppress(OSError, zipfile.BadZipFile, ValueError, NotImplementedError):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return archive.comment == ZIP_SIGNATURE
    return False


def read_own_work(course: Course, path: Path) -> Submission:
    """A file comes with the files beside it that it mentions, as it may import them."""
    folder = path if path.is_dir() else path.parent
    submission = read_work(path, folder.resolve().name)
    is_ours = cache(is_submitted_zip)
    files = {  # without the older copies in a zip that `submit` left here
        name: data
        for name, data in sorted(submission.files.items())
        if not ((inside := re.match(r"(?is).*?\.zip(?=/)", name)) and is_ours(path / inside[0]))
    }
    if path.resolve() == course.root:
        files = {name: data for name, data in files.items() if not _belongs_to(course, name)}
    elif path.suffix in (".py", ".js"):
        for other in sorted(folder.glob(f"*{path.suffix}")):
            if other.is_file() and any(
                other.stem.encode(errors="replace") in data for data in files.values()
            ):
                files = read_work(other, "").files | files
    return replace(submission, files=files)


def _belongs_to(course: Course, name: str) -> bool:
    """A handout is course and workspace in one, and a student may well work beside the lesson."""
    if course.spec.handout and name.startswith("exercises/"):
        return name.rpartition("/")[2] not in {n for e in course.exercises for n in file_names(course, e)}
    return name.startswith(("exercises/", "quizzes/", "reference/"))


class OwnWork(Grader):
    def __init__(self, course: Course, path: Path, only: Sequence[str]) -> None:
        self.path = path
        self.exercises = course.select(only)
        if not self.exercises:
            raise UserError(f"{course.title} has only quizzes; take one with `grader quiz`")
        super().__init__(course, sandbox_for(course, confined=True))
        self._proven = False
        self.progress = ProgressFile(course, path)
        if path.is_file() and not only and path.suffix != ".zip":
            arranged = self.arranger.arrange(read_work(path, ""))
            mine = {*arranged.chosen, *arranged.problems, *arranged.untouched}
            self.exercises = tuple(exercise for exercise in self.exercises if exercise.spec.file in mine)
            if not self.exercises:
                self.sandbox.close()
                raise UserError(
                    f"{path} is none of this course's files; name it {' or '.join(self.arranger.names)}"
                )

    def read(self) -> Submission:
        return read_own_work(self.course, self.path)

    def check(self, submission: Submission, exercises: Sequence[Exercise]) -> Report:
        chosen = self.arranger.arrange(submission).chosen
        if code := [
            exercise for exercise in exercises if exercise.functions and exercise.spec.file in chosen
        ]:
            self.checker(code)  # meanwhile the sandbox is starting
            if not self._proven:
                fall_back(self.sandbox)
                self._proven = True
        return self.grade(submission, exercises)

    def remember(self, report: Report) -> None:
        """Checking some other folder says nothing about the user's progress."""
        if workspace_root(self.path) or Path.cwd() in (self.path.resolve(), self.path.resolve().parent):
            self.progress.record(report)
