"""Reads one student's work from an uploaded zip."""

from grader.errors import UserError
from grader.intake.nodes import Node, check_size
from grader.intake.work import gather
from grader.submission import Submission


def read_zip(data: bytes, student: str) -> Submission:
    """All or nothing, since whoever is uploading can put it right at once."""

    def read(max_bytes: int) -> bytes:
        check_size(len(data), max_bytes)
        return data

    submission = gather(Node("submission.zip", reader=read), student)
    if submission.unreadable:
        raise UserError(*submission.notes)
    return submission
