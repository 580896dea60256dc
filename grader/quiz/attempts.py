"""Keeps a person's practice attempts in their data folder.

Each run of the command writes a file of its own, so quizzes taken at the same time can't undo each other.
"""

import os
import time
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote

import msgspec

from grader.errors import UserError
from grader.marking.mark import Mark
from grader.quiz.draw import Asked
from grader.results import Verdict, pack, unpack
from grader.storage import data_folder, keep_aside, write_atomically

FORMAT = 1
Source = Literal["terminal", "pipe", "file"]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e11)]


class Answered(msgspec.Struct, frozen=True):
    quiz: str
    question: str
    stamp: str
    typed: str
    verdict: Verdict
    credit: Fraction
    at: Seconds


class Sitting(msgspec.Struct, frozen=True, kw_only=True):
    """One run of the command. Sittings that start at the same moment are one attempt, resumed."""

    format: int = FORMAT
    started: Seconds
    quiz: str
    """Empty for a review of what was due."""
    seed: int
    source: Source
    answers: tuple[Answered, ...] = ()
    result: tuple[Fraction, Fraction] | None = None
    """The score and its maximum, once the attempt is finished."""


class _Header(msgspec.Struct):
    format: int


def course_folder(course_id: str) -> Path:
    return data_folder() / "quizzes" / quote(course_id, safe="").replace(".", "%2E")


class History:
    """All the sittings in one course. `warnings` tells of files that could not be read or written."""

    def __init__(self, course_id: str) -> None:
        self.folder = course_folder(course_id)
        self.warnings: list[str] = []
        found = [sitting for path in self.folder.glob("[!.]*.json") if (sitting := self._read(path))]
        self.sittings = sorted(found, key=lambda sitting: sitting.started)

    def _read(self, path: Path) -> Sitting | None:
        data = path.read_bytes()
        try:
            if unpack(data, _Header).format > FORMAT:
                raise UserError(f"{path}: written by a newer grader; upgrade grader")
            return unpack(data, Sitting)
        except (ValueError, ArithmeticError, RecursionError, msgspec.DecodeError):
            aside = keep_aside(path)
            self.warnings.append(
                f"A progress file was damaged, and is kept as {aside}. The others still count."
            )
            return None

    @property
    def answers(self) -> list[Answered]:
        return sorted((a for sitting in self.sittings for a in sitting.answers), key=lambda a: a.at)

    def last_result(self, quiz: str) -> tuple[Fraction, Fraction] | None:
        return next((s.result for s in reversed(self.sittings) if s.quiz == quiz and s.result), None)

    def unfinished(self, quiz: str, source: Source) -> Sitting | None:
        """The latest attempt with all its answers so far. A script never takes over what a person began."""
        own = [sitting for sitting in self.sittings if (sitting.quiz, sitting.source) == (quiz, source)]
        attempt = [sitting for sitting in own if sitting.started == own[-1].started]
        if not attempt or any(sitting.result for sitting in attempt):
            return None
        answers = sorted((a for sitting in attempt for a in sitting.answers), key=lambda a: a.at)
        return msgspec.structs.replace(attempt[0], answers=tuple(answers))


class Attempt:
    """The attempt in hand: a new one, or `earlier` continued."""

    def __init__(
        self, history: History, quiz: str, seed: int, source: Source, earlier: Sitting | None
    ) -> None:
        self.history = history
        self.earlier = {(a.question, a.stamp): a for a in (earlier.answers if earlier else ())}
        started = earlier.started if earlier else time.time()
        self.sitting = Sitting(started=started, quiz=quiz, seed=seed, source=source)
        self.path: Path | None = history.folder / f"{time.time_ns()}-{os.urandom(4).hex()}.json"

    def earlier_mark(self, asked: Asked) -> Mark | None:
        """None also where the question has been changed since, so that it is asked again."""
        answered = self.earlier.get((asked.id, asked.stamp))
        return Mark(answered.verdict, answered.credit) if answered else None

    def record(self, asked: Asked, typed: str, mark: Mark) -> None:
        answer = Answered(asked.quiz, asked.id, asked.stamp, typed, mark.verdict, mark.credit, time.time())
        self.sitting = msgspec.structs.replace(self.sitting, answers=(*self.sitting.answers, answer))
        if self.sitting.source != "file":
            self.save()

    def finish(self, score: Fraction, max_score: Fraction) -> None:
        self.sitting = msgspec.structs.replace(self.sitting, result=(score, max_score))
        self.save()

    def save(self) -> None:
        """Practice goes on where progress can't be kept."""
        try:
            if self.path:
                write_atomically(self.path, pack(self.sitting))
        except OSError as error:
            self.path = None
            self.history.warnings.append(
                f"Progress can't be saved in {self.history.folder}: {error.strerror}. "
                "Set GRADER_DATA_DIR to a folder that you can write to."
            )
