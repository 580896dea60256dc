"""The phrases that the gradebook's reports share."""

from datetime import datetime, tzinfo

from grader.gradebook.lateness import Lateness
from grader.gradebook.marks import Mark
from grader.reports.text import counted, show_points


def show_time(moment: datetime, zone: tzinfo | None = None) -> str:
    local = moment.astimezone(zone) if zone and moment.tzinfo else moment
    return f"{local:%Y-%m-%d %H:%M:%S %Z}".strip()


def describe_lateness(lateness: Lateness) -> str:
    late = f"{counted(lateness.days, 'day')} late"
    return f"{late}, {show_points(lateness.penalty * 100)}% off" if lateness.penalty else late


def describe_adjustment(mark: Mark) -> str:
    """Why a mark isn't simply what its checks gave, in words fit for the student; or nothing."""
    if mark.override:
        return "set by the instructor"
    if mark.waiting:
        return "not final yet"
    if mark.lateness.days:
        return describe_lateness(mark.lateness)
    return "what was earned before the late submission" if mark.score != mark.result.score else ""
