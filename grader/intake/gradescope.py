"""Reads whose work each folder is from the metadata file of a Gradescope export."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import msgspec

from grader.intake.claims import Claim
from grader.intake.nodes import MB, Node, Refused
from grader.intake.roster import Directory

METADATA_NAME = "submission_metadata.yml"
_MAX_METADATA_BYTES = 200 * MB


class _Submitter(msgspec.Struct, frozen=True, rename=lambda name: f":{name}"):
    name: str = ""
    sid: str = ""
    email: str = ""


class _Record(msgspec.Struct, frozen=True, rename=lambda name: f":{name}"):
    submitters: list[_Submitter] = []
    created_at: str | dict[str, Any] = ""


def gradescope_claims(metadata: Node, nodes: list[Node], roster: Directory) -> Iterator[Claim]:
    import yaml

    try:
        # The base loader leaves every value as text, so an id keeps its leading zeros.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        records = msgspec.convert(yaml.load(metadata.read(_MAX_METADATA_BYTES), loader), dict[str, Any])
    except (Refused, yaml.YAMLError, msgspec.ValidationError, RecursionError) as error:
        raise Refused(f"has a {METADATA_NAME} that can't be read; export the submissions again") from error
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


def _time(created_at: str | dict[str, Any]) -> datetime | None:
    """Ruby writes `2024-09-24 21:26:00.000000000 -07:00`, or an object that holds such a time as `utc`."""
    text = created_at if isinstance(created_at, str) else str(created_at.get("utc"))
    try:
        return datetime.fromisoformat(text.replace(" ", "T", 1).replace(" ", ""))
    except ValueError:
        return None
