"""A zip archive seen as a folder. Nothing is extracted, and nothing is inflated past its stated size."""

import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from grader.intake.nodes import LINK, Node, Refused, check_size

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    NotImplementedError,
    ValueError,
)
_LEADS_OUTSIDE = re.compile(r"\.\.|[A-Za-z]:|")

# The rest of a member's path, below the folder being listed.
_Member = tuple[str, zipfile.ZipInfo]


def open_zip(name: str, file: IO[bytes]) -> Node:
    """The archive's top folder, which can be read for as long as `file` is open."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE as error:
        raise Refused("is damaged, or is not a zip; make or download it again") from error
    members = [(_path(info), info) for info in archive.infolist()]
    return Node(name, lister=partial(_list_members, archive, members))


def _path(info: zipfile.ZipInfo) -> str:
    path = info.filename
    if not path.isascii():
        if not info.flag_bits & _UTF8_NAME:
            # macOS writes UTF-8 names without setting the flag that says so.
            with suppress(UnicodeError):
                path = path.encode("cp437").decode("utf-8")
        path = unicodedata.normalize("NFC", path)
    return re.sub(r"[/\\](?:\.?[/\\])*", "/", path).removeprefix("./")


def _list_members(archive: zipfile.ZipFile, members: list[_Member]) -> Iterator[Node]:
    folders: dict[str, list[_Member]] = {}
    for path, info in members:
        if path in ("", "/"):
            continue
        name, slash, rest = path.partition("/")
        if _LEADS_OUTSIDE.fullmatch(name):
            yield Node(path, refusal="has a path that leads outside the archive")
        elif slash:
            folders.setdefault(name, []).append((rest, info))
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield Node(name, refusal=LINK)
        else:
            yield Node(name, reader=partial(_read_member, archive, info))
    for name, inside in folders.items():
        yield Node(name, lister=partial(_list_members, archive, inside))


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, max_bytes: int) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise Refused("needs a password; zip it again without one")
    # zipfile puts no bound on what the other methods inflate to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("is compressed in an unusual way; zip it again with the default settings")
    check_size(info.file_size, max_bytes)
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)
    except _DAMAGE as error:
        raise Refused("is damaged; make or download the zip again", info.file_size) from error
