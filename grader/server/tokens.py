"""Keeps a student's token for each server, privately and outside any workspace."""

import hashlib
from pathlib import Path

import msgspec

from grader.errors import UserError
from grader.storage import data_folder, write_atomically

FORMAT = 1


class _Stored(msgspec.Struct, frozen=True):
    format: int
    server: str = ""
    token: str = ""


def token_path(server: str) -> Path:
    return data_folder() / "tokens" / f"{hashlib.sha256(server.encode()).hexdigest()[:20]}.json"


def stored_token(server: str) -> str:
    """Empty also where the file is damaged, since the token can simply be asked for again."""
    path = token_path(server)
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
    except (OSError, ValueError, msgspec.DecodeError):
        return ""
    if stored.format > FORMAT:
        raise UserError(f"{path} was written by a newer grader; upgrade grader")
    return stored.token


def store_token(server: str, token: str) -> None:
    if stored_token(server) != token:
        stored = msgspec.json.encode(_Stored(FORMAT, server, token))
        write_atomically(token_path(server), stored, private=True)
