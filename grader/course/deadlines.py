"""Deadlines: their spec, the times that people type, and what being late costs."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, time, timedelta, timezone, tzinfo
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from grader.course.fields import Spec, Text
from grader.course.yamlfile import Keys, SpecError
from grader.errors import did_you_mean

_SPELLING = "write it like 2027-03-14 17:00"


class DeadlineSpec(Spec, frozen=True, kw_only=True):
    due: Text
    only: tuple[Text, ...] = ()
    """Chapters and exercises. Left out, all that have no deadline of their own."""
    penalty_per_day: Text = "0%"
    """The share of the mark that each day late costs, a day begun counting in full."""
    max_penalty: Text = "100%"
    grace_minutes: Annotated[int, Meta(ge=0, le=1_000_000)] = 0

    def __post_init__(self) -> None:
        for key in ("penalty_per_day", "max_penalty"):
            text = getattr(self, key)
            if not re.fullmatch(r"\d{1,3}([.,]\d{1,6})? ?%", text) or _share(text) > 1:
                raise SpecError(key, f'"{key}" must be a percentage from 0% to 100%, not "{text}"')

    def days_late(self, due: datetime, submitted: datetime) -> int:
        """Days are counted on the deadline's own clock, so a change to winter time adds none."""
        if submitted.timestamp() <= due.timestamp() + 60 * self.grace_minutes:
            return 0
        return max(1, math.ceil((submitted.astimezone(due.tzinfo) - due) / timedelta(days=1)))

    def penalty(self, days_late: int) -> Fraction:
        return min(days_late * _share(self.penalty_per_day), _share(self.max_penalty))


def _share(percentage: str) -> Fraction:
    return Fraction(percentage.rstrip(" %").replace(",", ".")) / 100


def deadline_for(deadlines: Sequence[DeadlineSpec], exercise: str) -> DeadlineSpec | None:
    """The exercise's own deadline, else its chapter's, else the course's."""
    by_name = {name: deadline for deadline in deadlines for name in deadline.only or ("",)}
    return by_name.get(exercise) or by_name.get(exercise.partition("/")[0]) or by_name.get("")


def find_zone(name: str | None) -> tzinfo | None:
    """Raises ValueError with the fix."""
    if name is None:
        return None
    import zoneinfo

    try:
        return zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        hint = did_you_mean(name, zoneinfo.available_timezones()) or "; use a name such as Europe/Berlin"
        raise ValueError(f'no time zone "{name}"{hint}') from None


def parse_due(text: str, zone: tzinfo | None) -> datetime:
    """The last moment that is on time. A bare date, or 23:59, is all of that day. Raises ValueError."""
    text = text.strip()
    try:
        due = datetime.fromisoformat(text + " 23:59" if len(text) <= len("2027-03-14") else text)
    except ValueError:
        due = _parse_spelled(text)
    if not 1970 < due.year < 3000:
        raise ValueError(f'"{text}" is in the year {due.year}; {_SPELLING}')
    if due.time() == time(23, 59):
        due = due.replace(second=59, microsecond=999_999)
    if not (due.tzinfo or zone):
        raise ValueError(
            f'"{text}" has no time zone; put a line such as "timezone: Europe/Berlin" in course.yaml, '
            "or end the time with an offset such as +01:00"
        )
    return due if due.tzinfo else due.replace(tzinfo=zone)


def _parse_spelled(text: str) -> datetime:
    """Reads the text under two sets of assumptions, which agree only if it leaves nothing to assume."""
    from dateutil import parser

    def offset(name: str | None, seconds: int | None) -> tzinfo | None:
        if name and seconds is None:
            raise ValueError(name)
        return None if seconds is None else timezone(timedelta(seconds=seconds))

    # dateutil takes UTC+2 for two hours behind UTC, which is not what people mean.
    plain = re.sub(r"(?i)\b(utc|gmt) ?(?=[+-])", "", text[:100])
    year_first = bool(re.match(r"\d{4}", plain))
    try:
        one, other = (
            parser.parse(plain, default=default, dayfirst=flip and not year_first, tzinfos=offset)
            for default, flip in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 2, 1), True))
        )
    except (ValueError, OverflowError):
        raise ValueError(f'can\'t read "{text}" as a time; {_SPELLING}, adding +01:00 for a zone') from None
    if one.date() != other.date() or str(one.year) not in plain:
        raise ValueError(f'"{text}" could be more than one date; {_SPELLING}')
    return one if one.hour == other.hour else one.replace(hour=23, minute=59)


def deadline_problems(
    deadlines: Sequence[DeadlineSpec], zone_name: str | None, exercises: Collection[str]
) -> Iterator[tuple[Keys, str]]:
    """What is wrong with these keys of course.yaml, and under which of them."""
    try:
        zone = find_zone(zone_name)
    except ValueError as error:
        yield ("timezone",), str(error)
        return
    known = {"", *exercises, *(exercise.partition("/")[0] for exercise in exercises)}
    taken = set()
    for index, deadline in enumerate(deadlines):
        try:
            parse_due(deadline.due, zone)
        except ValueError as error:
            yield ("deadlines", index, "due"), str(error)
        for position, name in enumerate(deadline.only or ("",)):
            keys = ("deadlines", index, "only", position)
            if name not in known:
                hint = did_you_mean(name, known) or "; `grader list` shows them all"
                yield keys, f'no chapter or exercise "{name}"{hint}'
            elif name in taken:
                yield keys, f'{name or "the course"} has a deadline already; name what each is for in "only"'
            taken.add(name)
