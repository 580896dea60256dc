"""What a download says about one file or folder: whose it is, and of which attempt."""

from datetime import datetime

import msgspec

from grader.intake.nodes import Node
from grader.intake.roster import Student


class Claim(msgspec.Struct, frozen=True):
    path: str
    """As the download names it."""
    id: str
    name: str
    fits: list[Student]
    """Everyone on the roster whom it could mean."""
    origin: str
    """Tells senders apart: claims of different origins are never put together."""
    work: Node | None
    """Without the LMS's prefix. None for a receipt, or for text typed into the LMS."""
    submitted_at: datetime | None = None
    late: bool = False
    note: str = ""


class Unmatched(msgspec.Struct, frozen=True):
    path: str
    reason: str
