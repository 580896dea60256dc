"""Reads one student's work from disk."""

from pathlib import Path

from grader.intake.nodes import on_disk
from grader.intake.work import gather
from grader.submission import Submission


def read_work(path: Path, student: str) -> Submission:
    """Takes a folder, a single file or a zip. Raises UserError only when `path` is none of those."""
    return gather(on_disk(path), student)
