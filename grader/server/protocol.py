"""What the server and its client say to each other. The version is in the path."""

from datetime import datetime
from typing import Any

import msgspec

from grader.intake.nodes import MB

ACCOUNT = "/v1/account"
SUBMISSIONS = "/v1/submissions"
KEY_HEADER = "Idempotency-Key"
MAX_UPLOAD_BYTES = 25 * MB
TOO_LARGE = (
    f"A submission may hold {MAX_UPLOAD_BYTES // MB} MB, zipped or not. "
    "Clear your notebooks' outputs, or leave out what isn't your work."
)
LONGEST_POLL_SECONDS = 20


class Refusal(Exception):
    """An HTTP error, with a message for the student."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Problem(msgspec.Struct, frozen=True):
    error: str


class Account(msgspec.Struct, frozen=True):
    student: str
    course: str
    exercises: tuple[str, ...]
    """Those that the server takes now."""


class Receipt(msgspec.Struct, frozen=True):
    receipt: str
    student: str
    submitted_at: datetime
    attempts_left: int | None
    repeat: bool = False
    """This upload was here already, and the receipt is the earlier one."""


class Outcome(msgspec.Struct, frozen=True):
    """The student's marks as they stood after one submission. Graded quizzes are left out."""

    graded: bool
    marks: dict[str, Any] = {}
    text: str = ""


class Entry(msgspec.Struct, frozen=True):
    receipt: str
    submitted_at: datetime
    score: float | None
    """Of this submission alone, graded quizzes left out. None until it is graded."""
    max_score: float
    days_late: int


class History(msgspec.Struct, frozen=True):
    student: str
    attempts_left: int | None
    submissions: tuple[Entry, ...]
