"""What one student handed in at one time."""

import hashlib
from datetime import datetime

import msgspec


class Submission(msgspec.Struct, frozen=True):
    """Files as they arrived, keyed by relative POSIX path. They get the course's names when graded."""

    student: str
    files: dict[str, bytes]
    name: str = ""
    submitted_at: datetime | None = None
    """Without a zone when the source gives none, and None when it gives no time."""
    flagged_late: bool = False
    """The source says that it was late, without saying by how much."""
    notes: tuple[str, ...] = ()
    """What was left out while reading it, and why. Fit for the student to see."""
    unreadable: bool = False
    """Part of it was refused (see the notes), so absent work waits for review rather than earning zero."""

    def digest(self) -> str:
        return hashlib.sha256(msgspec.msgpack.encode(sorted(self.files.items()))).hexdigest()
