"""A file or folder that is opened only when asked, so that disks and archives are walked alike."""

import os
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import msgspec

from grader.errors import UserError

MB = 2**20
LINK = "is a link, and links are not followed; hand in the file itself"
_SPECIAL = "is not an ordinary file"
# Whatever the path has become since it was listed, opening it neither follows a link nor waits.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Refused(Exception):
    """Why a file or folder is not read, worded to follow its name."""

    def __init__(self, reason: str, bytes_read: int = 0) -> None:
        super().__init__(reason)
        self.bytes_read = bytes_read


class Node(msgspec.Struct, frozen=True):
    """A folder has a `lister`, a file a `reader`, and anything else a `refusal`."""

    name: str
    lister: Callable[[], Iterable["Node"]] | None = None
    reader: Callable[[int], bytes] | None = None
    refusal: str = ""

    @property
    def is_folder(self) -> bool:
        return self.lister is not None

    def children(self) -> Iterable["Node"]:
        if self.lister is None:
            raise Refused(self.refusal or "is not a folder")
        return self.lister()

    def read(self, max_bytes: int) -> bytes:
        if self.reader is None:
            raise Refused(self.refusal or "is not a file")
        return self.reader(max_bytes)

    def renamed(self, name: str) -> "Node":
        return msgspec.structs.replace(self, name=name)


def check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise Refused(f"is larger than the limit of {max_bytes // MB} MB")


def on_disk(path: Path) -> Node:
    """The file or folder that the user named. It may itself be a link, unlike anything inside it."""
    real = os.path.realpath(path)
    name = _readable(os.path.basename(os.path.abspath(path)))
    if os.path.isdir(real):
        return Node(name, lister=partial(_list_folder, real))
    if os.path.isfile(real):
        return Node(name, reader=partial(_read_file, real))
    raise UserError(f"{path}: {_SPECIAL if os.path.exists(real) else 'no such file or folder'}")


def _list_folder(path: str) -> Iterator[Node]:
    try:
        with os.scandir(path) as entries:
            for entry in entries:
                name = _readable(entry.name)
                if entry.is_file(follow_symlinks=False):
                    yield Node(name, reader=partial(_read_file, entry.path))
                elif entry.is_dir(follow_symlinks=False):
                    yield Node(name, lister=partial(_list_folder, entry.path))
                else:
                    yield Node(name, refusal=LINK if entry.is_symlink() else _SPECIAL)
    except OSError as error:
        raise Refused(f"can't be read ({error.strerror})") from error


def _read_file(path: str, max_bytes: int) -> bytes:
    try:
        with open(os.open(path, _OPEN_FLAGS), "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            if not stat.S_ISREG(status.st_mode):
                raise Refused(_SPECIAL)
            check_size(status.st_size, max_bytes)
            return file.readall()
    except OSError as error:
        raise Refused(f"can't be read ({error.strerror})") from error


def _readable(name: str) -> str:
    """The same text for the same name, whatever the locale and however the system stores accents."""
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "backslashreplace"))
