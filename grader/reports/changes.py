"""Whose marks moved, and by how much."""

from collections.abc import Iterator, Sequence

from grader.course.model import Exercise
from grader.reports.class_table import Row, State
from grader.reports.text import show_points


def moved(before: Row, after: Row) -> bool:
    return _marks(before) != _marks(after) or before.max_score != after.max_score


def _marks(row: Row) -> list[float | None]:
    """None for a pending mark."""
    return [None if s is State.PENDING else score for score, s in zip(row.scores, row.states, strict=True)]


def _changes(
    exercises: Sequence[Exercise], before: Row, after: Row
) -> Iterator[tuple[str, float | None, float | None]]:
    for exercise, old, new in zip(exercises, _marks(before), _marks(after), strict=True):
        if old != new:
            yield exercise.id, old, new


def change_json(student: str, exercises: Sequence[Exercise], before: Row, after: Row) -> dict[str, object]:
    changes = [{"id": id, "before": old, "after": new} for id, old, new in _changes(exercises, before, after)]
    totals = {"before": before.score, "after": after.score, "max_score": after.max_score}
    return {"student": student, **totals, "exercises": changes}


def render_change(exercises: Sequence[Exercise], before: Row, after: Row) -> str:
    difference = after.score - before.score
    who = f"{after.student} {after.name}".strip()
    signed = f"{'-' if difference < 0 else '+'}{show_points(abs(difference))}"
    lines = [f"{who}: {before.total} -> {after.total} ({signed})"]
    for id, *marks in _changes(exercises, before, after):
        lines.append(f"  {id}: " + " -> ".join("pending" if m is None else show_points(m) for m in marks))
    return "\n".join(lines)
