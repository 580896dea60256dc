"""What a student has passed and which hints they have seen, kept between commands."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec

from grader.course.model import Course, Exercise
from grader.errors import UserError
from grader.results import Report, Verdict
from grader.storage import data_folder, keep_aside, write_atomically
from grader.workspace.location import STATE, workspace_root

FORMAT = 1


class Standing(msgspec.Struct, frozen=True):
    verdict: Verdict
    score: float


class _Versioned(msgspec.Struct):
    format: int


class Progress(_Versioned):
    exercises: dict[str, Standing] = msgspec.field(default_factory=dict)
    hints: dict[str, int] = msgspec.field(default_factory=dict)

    def next_of(self, exercises: Iterable[Exercise]) -> Exercise | None:
        """The first that still needs work."""
        done = {
            name for name, s in self.exercises.items() if s.verdict in (Verdict.PASSED, Verdict.NEEDS_REVIEW)
        }
        return next((exercise for exercise in exercises if exercise.id not in done), None)


class ProgressFile:
    """In the workspace that `folder` lies in; without one, in the user's data folder."""

    def __init__(self, course: Course, folder: Path) -> None:
        workspace = workspace_root(folder)
        name = hashlib.sha256(course.id.encode()).hexdigest()[:12]
        self.path = (workspace / STATE if workspace else data_folder()) / f"exercises-{name}.json"

    def read(self) -> Progress:
        try:
            data = self.path.read_bytes()
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise UserError(f"{self.path} was written by a newer grader; upgrade grader")
            return msgspec.json.decode(data, type=Progress)
        except FileNotFoundError:
            pass
        except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
            aside = keep_aside(self.path)
            print(
                f"{self.path} was damaged, and is kept as {aside.name}. `grader check` fills in a new one.",
                file=sys.stderr,
            )
        return Progress(FORMAT)

    def record(self, report: Report) -> None:
        progress = self.read()
        standings = {result.id: Standing(result.verdict, float(result.score)) for result in report.exercises}
        if standings.items() - progress.exercises.items():
            progress.exercises |= standings
            self._write(progress)

    def reveal_hint(self, exercise: str, available: int) -> int:
        """How many hints the student may now see."""
        progress = self.read()
        progress.hints[exercise] = min(progress.hints.get(exercise, 0) + 1, available)
        self._write(progress)
        return progress.hints[exercise]

    def _write(self, progress: Progress) -> None:
        try:
            write_atomically(self.path, msgspec.json.encode(progress))
        except OSError as error:  # the result or the hint is still worth showing
            print(f"Progress was not saved: {error.filename}: {error.strerror}", file=sys.stderr)
