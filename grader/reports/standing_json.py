"""A student's marks as JSON: the report's own, with penalties and overrides applied. Nothing hidden."""

from typing import Any

from grader.gradebook.marks import Standing
from grader.reports.as_json import number, report_json


def standing_json(standing: Standing) -> dict[str, Any]:
    found = report_json(standing.report)
    found.update(
        score=number(standing.score),
        name=standing.student.name,
        handed_in=any(mark.attempt for mark in standing.marks),
        pending=standing.pending,
    )
    for exercise, mark in zip(found["exercises"], standing.marks, strict=True):
        exercise.update(
            raw_score=exercise["score"],
            score=number(mark.score),
            verdict=mark.verdict,
            pending=mark.pending,
            days_late=mark.lateness.days,
            late_penalty=number(mark.lateness.penalty),
            overridden=mark.override is not None,
            carried_over=standing.is_carried_over(mark),
            stale=mark.stale,
        )
    return found
