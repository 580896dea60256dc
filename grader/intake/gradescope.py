"""Reads whose work each folder is from the metadata file of a Gradescope export."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import accumulate
from typing import Any

import msgspec

from grader.errors import UserError
from grader.intake.claims import Claim
from grader.intake.nodes import MB, Node, Refused
from grader.intake.roster import Directory

METADATA_NAME = "submission_metadata.yml"
_MAX_METADATA_BYTES = 200 * MB
_MAX_DEPTH = 100


class _Submitter(msgspec.Struct, frozen=True, rename=lambda name: f":{name}"):
    name: str = ""
    sid: str = ""
    email: str = ""


class _ZonedTime(msgspec.Struct, frozen=True):
    utc: str = ""


class _Record(msgspec.Struct, frozen=True, rename=lambda name: f":{name}"):
    submitters: list[_Submitter] = []
    created_at: str | _ZonedTime = ""


def gradescope_claims(metadata: Node, nodes: list[Node], roster: Directory) -> Iterator[Claim]:
    records = _records(metadata)
    for node in nodes:
        try:
            record = msgspec.convert(records.get(node.name), _Record)
        except msgspec.ValidationError:
            continue  # it is listed as unmatched
        time = _time(record.created_at)
        for person in record.submitters:
            if ids := [id for id in (person.sid, person.email) if id]:
                fits = next(filter(None, map(roster.with_id, ids)), [])
                origin = (person.email or person.sid) if time else node.name
                yield Claim(node.name, ids[0], person.name, fits, origin, node, time)


def _records(metadata: Node) -> dict[str, Any]:
    import yaml

    # The base loader leaves every value as text, so an id keeps its leading zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    with suppress(Refused, yaml.YAMLError, msgspec.ValidationError):
        data = metadata.read(_MAX_METADATA_BYTES)
        steps = (
            isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            for event in yaml.parse(data, loader)
        )
        if all(depth <= _MAX_DEPTH for depth in accumulate(steps)):  # the C loader would overflow its stack
            return msgspec.convert(yaml.load(data, loader), dict[str, Any])
    raise UserError(f"The download's {METADATA_NAME} can't be read; export the submissions again")


def _time(created_at: str | _ZonedTime) -> datetime | None:
    """Ruby writes `2024-09-24 21:26:00.000000000 -07:00`."""
    text = created_at if isinstance(created_at, str) else created_at.utc
    try:
        return datetime.fromisoformat(text.replace(" ", "T", 1).replace(" ", ""))
    except ValueError:
        return None
