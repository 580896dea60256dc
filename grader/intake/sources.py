"""Turns a folder or download of a class's work into one entry for each student."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

import msgspec

from grader.errors import UserError
from grader.intake.claims import Claim, Unmatched
from grader.intake.downloads import claims_by_name
from grader.intake.gradescope import METADATA_NAME, gradescope_claims
from grader.intake.manifest import find_manifest
from grader.intake.names import shares_a_word
from grader.intake.nodes import Node, Refused, on_disk
from grader.intake.plain import is_one_students_work, label_of, plain_claims
from grader.intake.roster import Directory, Student
from grader.intake.work import NOTEBOOK, SOURCE, gather, is_clutter, may_be_whole_submission, unzipped
from grader.intake.zips import open_zip
from grader.submission import Submission

_PLAIN = "folders"
_MAX_WRAPPERS = 3
_FUNCTION = re.compile(rb"(?:def|function|export const) (\w{1,200})")  # also inside a notebook's JSON
_BY_HAND = "to grade it, put it in a folder named with the student's id"


class Entry(msgspec.Struct, frozen=True):
    """One student's part of a source. No file is opened until it is read."""

    student: str
    name: str
    claims: list[Claim]

    def read(self) -> Submission:
        """The latest attempt that has files."""
        return deque(self.attempts(), maxlen=1)[0]

    def attempts(self) -> Iterator[Submission]:
        """Oldest first. Some students hand in a file at a time, so each keeps what it doesn't replace."""
        with_work = [claim for claim in self.claims if claim.work] or self.claims
        earlier: dict[str, bytes] = {}
        for _, group in groupby(sorted(with_work, key=_moment), _moment):
            claims = list(group)
            submission = self._gather(claims)
            kept = {} if submission.unreadable else _left_behind(earlier, submission)
            earlier = submission.files | kept
            notes = [*submission.notes, *(claim.note for claim in self.claims if claim.note)]
            if kept:
                notes.append(f"Taken from an earlier attempt: {', '.join(list(kept)[:5])}.")
            if only_text := not any(claim.work for claim in claims):
                notes.append("No file was handed in, only text or a link; read that in the LMS.")
            yield msgspec.structs.replace(
                submission,
                files=earlier,
                name=self.name,
                submitted_at=claims[0].submitted_at,
                flagged_late=any(claim.late for claim in claims),
                notes=tuple(notes),
                unreadable=submission.unreadable or only_text,
            )

    def _gather(self, claims: list[Claim]) -> Submission:
        nodes = [claim.work for claim in claims if claim.work]
        return gather(nodes[0] if len(nodes) == 1 else Node("", lister=lambda: nodes), self.student)


class Intake(msgspec.Struct, frozen=True):
    layout: str
    entries: list[Entry]
    unmatched: list[Unmatched]
    absent: list[Student]
    """Those on the roster who handed in nothing."""
    notes: list[str]


def _moment(claim: Claim) -> datetime:
    time = claim.submitted_at or datetime.min
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _left_behind(earlier: dict[str, bytes], latest: Submission) -> dict[str, bytes]:
    """A file is replaced by one with the same first word, as copies get numbers, or with its functions."""

    def first_word(path: str) -> str:
        return re.split(r"[\W\d_]", path.rpartition("/")[2].casefold(), maxsplit=1)[0]

    if not earlier:
        return {}
    words = set(map(first_word, latest.files))
    written = {name for data in latest.files.values() for name in _FUNCTION.findall(data)}

    def is_rewritten(data: bytes) -> bool:
        own = set(_FUNCTION.findall(data))
        return bool(own) and len(own & written) >= len(own) / 2

    return {
        path: data for path, data in earlier.items() if not (first_word(path) in words or is_rewritten(data))
    }


@contextmanager
def read_source(path: Path, roster: Sequence[Student] = ()) -> Iterator[Intake]:
    """Entries can be read until the `with` block ends."""
    directory = Directory(roster)
    with ExitStack() as stack:
        root = on_disk(path)
        try:
            if root.is_folder:
                layout, nodes, claims = _recognise(root, directory, zipped=False)
            elif NOTEBOOK.search(root.name) or SOURCE.search(root.name):
                raise _one_student()
            else:
                root = open_zip(label_of(root), stack.enter_context(path.open("rb")))
                layout, nodes, claims = _recognise(root, directory, zipped=True)
        except Refused as refusal:
            raise UserError(f"{path} {refusal}") from refusal
        except OSError as error:
            raise UserError(f"{path} can't be read ({error.strerror})") from error
        if not claims:
            refused = [f"{node.name} {node.refusal}" for node in nodes if node.refusal]
            raise UserError(
                f"{path} holds no submissions; give an LMS's download, "
                "or a folder with a folder, zip or notebook for each student",
                *refused[:10],
            )
        yield _assign(layout, nodes, claims, roster, directory)


def _one_student() -> Refused:
    return Refused(
        "looks like one student's work; use `grader check` on it, "
        "or give a folder that holds a folder for each student"
    )


def _recognise(
    folder: Node, roster: Directory, *, zipped: bool, wrappers: int = 0
) -> tuple[str, list[Node], list[Claim]]:
    """The layout's name, what stands at its top level, and whose that is."""
    nodes = sorted((n for n in folder.children() if not is_clutter(n.name)), key=lambda node: node.name)
    for node in nodes:
        if node.name == METADATA_NAME:
            nodes.remove(node)
            return "Gradescope", nodes, list(gradescope_claims(node, nodes, roster))
    if download := claims_by_name(nodes, roster):
        return download[0], nodes, download[1]
    manifest = find_manifest(nodes)
    if manifest and not wrappers:
        id = (manifest.student.strip() if zipped else "") or folder.name
        return "grader submit", [], [Claim(folder.name, id, "", roster.with_id(id), id, folder)]
    if manifest or is_one_students_work(nodes, roster):
        raise _one_student()
    inside = list(filter(may_be_whole_submission, nodes))
    if len(inside) == 1 and wrappers < _MAX_WRAPPERS and not roster.with_id(label_of(inside[0])):
        # One folder is either the class's only student, or a wrapper around the class.
        with suppress(Refused):
            inner = inside[0] if inside[0].is_folder else unzipped(inside[0])
            layout, within, claims = _recognise(inner, roster, zipped=zipped, wrappers=wrappers + 1)
            if layout != _PLAIN or any(claim.fits for claim in claims) or (zipped and len(claims) > 1):
                return layout, within + [node for node in nodes if node is not inside[0]], claims
    return _PLAIN, nodes, list(plain_claims(nodes, roster))


def _assign(
    layout: str, nodes: list[Node], claims: list[Claim], roster: Sequence[Student], directory: Directory
) -> Intake:
    claims = [claim for claim in claims if claim.id.strip()]
    claimed = {claim.path for claim in claims}
    stray = "is not in a student's folder" if layout == _PLAIN else f"is not a {layout} submission"
    unmatched = [Unmatched(node.name, node.refusal or stray) for node in nodes if node.name not in claimed]
    by_student: dict[str, list[Claim]] = {}
    for claim in claims:
        if len(claim.fits) > 1:
            reason = f"could be from {_some((s.id for s in claim.fits), ' or ')}; {_BY_HAND}"
            unmatched.append(Unmatched(claim.path, reason))
        elif not claim.fits and directory.with_id(claim.id):
            reason = f"has the id {claim.id}, which is someone else's on the roster; {_BY_HAND}"
            unmatched.append(Unmatched(claim.path, reason))
        else:
            by_student.setdefault(claim.fits[0].id if claim.fits else claim.id, []).append(claim)
    entries = []
    for student, own in sorted(by_student.items()):
        if len(origins := Counter(claim.origin for claim in own)) > 1:
            reason = f"is one of {len(origins)} submissions for {student}, maybe by namesakes; {_BY_HAND}"
            unmatched += [Unmatched(claim.path, reason) for claim in own]
        else:
            entries.append(Entry(student, (own[0].fits and own[0].fits[0].name) or own[0].name, own))
    present = {student.id for claim in claims for student in claim.fits}
    absent = [student for student in roster if student.id not in present]
    return Intake(layout, entries, unmatched, absent, list(_roster_notes(entries)) if roster else [])


def _roster_notes(entries: list[Entry]) -> Iterator[str]:
    if strangers := [entry.student for entry in entries if not entry.claims[0].fits]:
        advice = " Enroll the LMS's own export, which has its ids." if len(strangers) == len(entries) else ""
        yield f"Not on the roster, so kept under the name or id given: {_some(strangers, ', ')}.{advice}"
    renamed = [
        f'{entry.student} is {entry.name} there, but "{given}" in the download'
        for entry in entries
        if (given := entry.claims[0].name) and not shares_a_word(given, entry.name)
    ]
    if renamed:
        yield f"Check these against the roster: {_some(renamed, '; ')}."


def _some(ids: Iterable[str], separator: str) -> str:
    listed = list(ids)
    return separator.join(listed[:10]) + (f" and {len(listed) - 10} more" if listed[10:] else "")
