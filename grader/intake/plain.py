"""Reads whose work is whose in a folder that holds a folder, zip or notebook for each student."""

from collections.abc import Iterator
from contextlib import suppress

from grader.intake.claims import Claim
from grader.intake.manifest import Manifest, find_manifest
from grader.intake.names import holds_name, shared_start, without_prefix
from grader.intake.nodes import Node, Refused
from grader.intake.roster import Directory
from grader.intake.work import NOTEBOOK, OTHER_ARCHIVE, SOURCE, ZIP, may_be_whole_submission, unzipped

_PARTS_OF_A_PROJECT = {"src", "tests", "data", "docs", "venv", "env", "quizzes", "answers", "lessons"}


def plain_claims(nodes: list[Node], roster: Directory) -> Iterator[Claim]:
    nodes = list(filter(may_be_whole_submission, nodes))
    labels = [label_of(node) for node in nodes]
    # A git classroom calls each clone <assignment>-<username>.
    shared = shared_start(labels)
    are_clones = len(nodes) > 1 and "-" in shared and all(map(_is_clone, nodes))
    for node, id in zip(nodes, labels, strict=True):
        usernames = without_prefix(id, shared, "-")
        fits = next(filter(None, map(roster.with_id, [id, *usernames])), None) or roster.named(id)
        if not fits and are_clones and usernames:
            id = usernames[-1]
        elif not fits and (manifest := _manifest(node)) and _names_student(manifest, id, roster):
            id = manifest.student.strip()
            fits = roster.with_id(id)
        yield Claim(node.name, id, "", fits, node.name, node)


def label_of(node: Node) -> str:
    """A folder's name, or a file's without its ending."""
    kinds = () if node.is_folder else (ZIP, NOTEBOOK, OTHER_ARCHIVE)
    return next((node.name[: end.start()] for kind in kinds if (end := kind.search(node.name))), node.name)


def is_one_students_work(nodes: list[Node], roster: Directory) -> bool:
    """Whether these are the contents of a submission, rather than a class's submissions."""
    labels = [label_of(node) for node in nodes if may_be_whole_submission(node)]
    if any(map(roster.with_id, labels)):
        return False
    students = sum(label.casefold() not in _PARTS_OF_A_PROJECT for label in labels)
    sources = sum(bool(SOURCE.search(node.name)) for node in nodes if not node.is_folder)
    return students < sources or (students == 0 and bool(labels))


def _is_clone(node: Node) -> bool:
    with suppress(Refused):
        return any(child.name == ".git" for child in node.children())
    return False


def _manifest(node: Node) -> Manifest | None:
    if not node.is_folder and ZIP.search(node.name):
        with suppress(Refused):  # reported when the work is read
            return find_manifest(unzipped(node).children())
    return None


def _names_student(manifest: Manifest, label: str, roster: Directory) -> bool:
    """Students write their own manifests, so one counts only where the zip's name is nobody else's."""
    student = manifest.student.strip()
    if not (student and student.isprintable()):
        return False
    unnamed = any(word and holds_name(label, word) for word in ("submission", manifest.course, student))
    return unnamed or bool(roster.with_id(student))
