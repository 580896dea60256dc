"""The note that `grader submit` puts in its zip, saying whose work it is and for which course."""

from collections.abc import Iterable

import msgspec

from grader.intake.nodes import MB, Node, Refused

MANIFEST_NAME = "submission.json"
FORMAT = 1


class Manifest(msgspec.Struct, frozen=True):
    format: int
    course: str = ""
    student: str = ""


def find_manifest(nodes: Iterable[Node]) -> Manifest | None:
    """None also when a file of that name is something of the student's own."""
    for node in nodes:
        if node.name == MANIFEST_NAME:
            try:
                manifest = msgspec.json.decode(node.read(MB), type=Manifest)
            except (Refused, ValueError, msgspec.DecodeError, RecursionError):
                return None
            if manifest.format > FORMAT:
                raise Refused("was made by a newer version of grader; upgrade grader to read it")
            return manifest
    return None
