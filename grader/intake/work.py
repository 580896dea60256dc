"""Picks the files that can be graded out of all that one student handed in, within fixed limits."""

import io
import re
from collections import deque
from collections.abc import Iterable
from itertools import islice

from grader.intake.manifest import find_manifest
from grader.intake.nodes import MB, Node, Refused
from grader.submission import Submission

MAX_SOURCE_BYTES = 2 * MB
MAX_TOTAL_BYTES = 100 * MB
MAX_FILES = 500
MAX_LISTED = 20_000
MAX_ZIP_MEMBERS = 100_000
MAX_FOLDER_DEPTH = 16
MAX_ZIP_DEPTH = 3
_MAX_NOTES = 20

SOURCE = re.compile(r"\.(?:py|[mc]?js|ya?ml)(?:\.txt)?\Z", re.IGNORECASE)
NOTEBOOK = re.compile(r"\.ipynb(?:\.txt)?\Z", re.IGNORECASE)
ZIP = re.compile(r"\.zip\Z", re.IGNORECASE)
OTHER_ARCHIVE = re.compile(r"\.(?:rar|7z|zipx|tgz|tar(?:\.\w{2,3})?)\Z", re.IGNORECASE)

_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ZIP_MEMBER_MARK = b"PK\x01\x02"


class _Full(Refused):
    """A limit on the whole submission is reached, so reading stops."""


def is_clutter(name: str) -> bool:
    """Hidden, or left by a tool. A refused path, which holds a slash, is never passed over."""
    return name in _CLUTTER or (name.startswith(".") and "/" not in name)


def may_be_whole_submission(node: Node) -> bool:
    return node.is_folder or any(kind.search(node.name) for kind in (ZIP, NOTEBOOK, OTHER_ARCHIVE))


def gather(root: Node, student: str) -> Submission:
    """Reads a folder, a zip or a single file. What can't be read goes in the notes, and never raises."""
    return _Gathering().run(root, student)


def unzipped(node: Node) -> Node:
    """A student's zip as a folder."""
    return _Gathering().unzip(node)


class _Gathering:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.refusals: list[str] = []
        self.others: list[str] = []
        self.bytes_read = self.files_read = self.listed = self.zip_members = 0
        # Breadth first and zips last: if a limit is reached, the likeliest files have been kept.
        self.queue: deque[tuple[str, Node, int]] = deque()
        self.zips: deque[tuple[str, Node, int]] = deque()

    def run(self, root: Node, student: str) -> Submission:
        self.queue.append(("", root, 0))
        while waiting := self.queue or self.zips:
            path, node, zip_depth = waiting.popleft()
            try:
                self._visit(path, node, zip_depth)
            except _Full as limit:
                self.refusals.insert(0, f"Reading stopped at {path or node.name}: {limit}.")
                break
            except Refused as refusal:
                self.refusals.append(f"{(path or node.name)[:200]} {refusal}.")
        notes = self.refusals[:_MAX_NOTES]
        if len(self.refusals) > _MAX_NOTES:
            notes.append(f"{len(self.refusals) - _MAX_NOTES} more files were left out.")
        if self.others and not self.files:
            notes.append(f"Not code, a notebook or answers, so not graded: {', '.join(self.others[:5])}.")
        return Submission(student, self.files, notes=tuple(notes), unreadable=bool(self.refusals))

    def _visit(self, path: str, node: Node, zip_depth: int) -> None:
        name = node.name
        if node.is_folder:
            self._enter(path, node.children(), zip_depth)
        elif SOURCE.search(name):
            self._keep(path or name, self._read(node, MAX_SOURCE_BYTES))
        elif NOTEBOOK.search(name):
            self._keep(path or name, self._read(node, MAX_TOTAL_BYTES))
        elif ZIP.search(name):
            if zip_depth == MAX_ZIP_DEPTH:
                raise Refused(f"is past the limit of {MAX_ZIP_DEPTH} zips inside one another")
            self._enter(path, self.unzip(node).children(), zip_depth + 1)
        elif node.refusal and ("." not in name or "/" in name):  # it may stand for a folder of work
            raise Refused(node.refusal)
        elif OTHER_ARCHIVE.search(name):
            raise Refused("is a kind of archive that can't be opened; hand in a .zip")
        else:
            self.others.append((path or name)[:200])

    def _enter(self, path: str, children: Iterable[Node], zip_depth: int) -> None:
        if path.count("/") >= MAX_FOLDER_DEPTH:
            raise Refused(f"is past the limit of {MAX_FOLDER_DEPTH} folders inside one another")
        if self.listed > MAX_LISTED:
            return
        nodes = sorted(islice(children, MAX_LISTED - self.listed + 1), key=lambda node: node.name)
        self.listed += len(nodes)
        if self.listed > MAX_LISTED:
            self.refusals.insert(0, f"Only the first {MAX_LISTED:,} files and folders were looked at.")
        find_manifest(nodes)
        # Some students save their work at the top of a virtual environment, so only its folders go.
        if path and any(node.name in _ENVIRONMENT_MARKS for node in nodes):
            nodes = [node for node in nodes if node.reader]
        prefix = f"{path}/" if path else ""
        for node in nodes:
            if not is_clutter(node.name):
                (self.zips if ZIP.search(node.name) else self.queue).append(
                    (prefix + node.name, node, zip_depth)
                )

    def unzip(self, node: Node) -> Node:
        from grader.intake.zips import open_zip

        data = self._read(node, MAX_TOTAL_BYTES)
        # Counted before the archive's index is parsed, which is what takes the time and memory.
        self.zip_members += data.count(_ZIP_MEMBER_MARK)
        if self.zip_members > MAX_ZIP_MEMBERS:
            raise Refused(f"is past the limit of {MAX_ZIP_MEMBERS:,} zipped files")
        return open_zip(node.name, io.BytesIO(data))

    def _read(self, node: Node, max_bytes: int) -> bytes:
        self.files_read += 1
        if self.files_read > MAX_FILES:
            raise _Full(f"a submission may hold {MAX_FILES} files of code, notebooks and zips")
        try:
            data = node.read(max_bytes)
        except Refused as refusal:  # damage shows only once a member has been inflated
            self._count(refusal.bytes_read)
            raise
        self._count(len(data))
        return data

    def _count(self, size: int) -> None:
        self.bytes_read += size
        if self.bytes_read > MAX_TOTAL_BYTES:
            raise _Full(f"a submission may hold {MAX_TOTAL_BYTES // MB} MB")

    def _keep(self, path: str, data: bytes) -> None:
        """An archive can hold two files of one name. Both are kept, so that neither is silently chosen."""
        folder, slash, name = path.rpartition("/")
        if self.files.setdefault(path, data) != data:
            self.files[f"{folder}{slash}copy {self.files_read}/{name}"] = data
