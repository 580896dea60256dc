"""What an instructor has ruled, with who, when and why. A later ruling wins, but none is erased."""

import getpass
import unicodedata
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

import msgspec

from grader.gradebook.database import Database, now
from grader.gradebook.submissions import Scope
from grader.results import CheckResult, pack, unpack

_INSERT = "INSERT INTO rulings VALUES (NULL, ?, ?)"


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


class Ruling(msgspec.Struct, frozen=True, kw_only=True, tag=True):
    reason: str = ""
    by: str = msgspec.field(default_factory=_login)
    at: datetime = msgspec.field(default_factory=now)


class Override(Ruling, frozen=True):
    exercise: str
    score: Fraction | None
    """Final, so no late penalty is taken from it. None withdraws the override."""
    run: int | None = None
    """The run that it overruled, which shows whether the work was handed in or graded again since."""


class Extension(Ruling, frozen=True):
    """With neither `until` nor `days`, it withdraws an extension."""

    scope: Scope
    until: datetime | None = None
    days: int = 0


class AnswerKey(NamedTuple):
    exercise: str
    question: str
    answer: str


class Decision(Ruling, frozen=True):
    key: AnswerKey
    share: Fraction | None
    """Of the question's points. None makes the answer undecided again."""


def answer_key(exercise: str, check: CheckResult) -> AnswerKey:
    """Answers are the same if they differ only in letter case, spacing or a final full stop."""
    words = unicodedata.normalize("NFC", check.answer.casefold()).split()
    return AnswerKey(exercise, check.question, " ".join(words).removesuffix("."))


class Rulings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, student: str, *rulings: Override | Extension) -> None:
        with self._database.transaction():
            self._database.run_each(_INSERT, [(student, pack(ruling)) for ruling in rulings])

    def decide(self, key: AnswerKey, share: Fraction | None) -> None:
        self._database.run(_INSERT, None, pack(Decision(key, share)))

    def by_student(self) -> dict[str, list[Override | Extension]]:
        """Oldest first."""
        found: dict[str, list[Override | Extension]] = {}
        kind: Any = Override | Extension
        for student, packed in self._database.rows(
            "SELECT owner, ruling FROM rulings JOIN students ON student = students.id ORDER BY rulings.id"
        ):
            found.setdefault(student, []).append(unpack(packed, kind))
        return found

    def overridden_exercises(self) -> set[str]:
        latest = {
            (student, ruling.exercise): ruling.score
            for student, rulings in self.by_student().items()
            for ruling in rulings
            if isinstance(ruling, Override)
        }
        return {exercise for (_, exercise), score in latest.items() if score is not None}

    def decisions(self) -> dict[AnswerKey, Fraction]:
        """The share of its points that each decided answer earns."""
        rows = self._database.rows("SELECT ruling FROM rulings WHERE student IS NULL ORDER BY id")
        latest = {decision.key: decision.share for decision in (unpack(row[0], Decision) for row in rows)}
        return {key: share for key, share in latest.items() if share is not None}
