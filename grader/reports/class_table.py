"""The class as a table: a compact row for each student, and its layout in a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

import click

from grader.course.model import Exercise
from grader.gradebook.marks import Mark, Standing
from grader.reports.text import one_line, out_of, show_points
from grader.results import Verdict


class State(StrEnum):
    PASSED = "passed"
    PARTLY = "partly"
    FAILED = "failed"
    PENDING = "pending"
    MISSING = "missing"


_NO_POINTS = {State.PENDING: "?", State.MISSING: "-"}


class Row(NamedTuple):
    """All that tables need of a student, small enough to keep for a whole class."""

    student: str
    name: str
    marked: bool
    score: float
    max_score: float
    scores: tuple[float, ...]
    states: tuple[State, ...]

    @classmethod
    def of(cls, standing: Standing) -> "Row":
        student, marks = standing.student, standing.marks
        return cls(
            one_line(student.id),
            one_line(student.name) if student.name != student.id else "",
            standing.marked,
            float(standing.score),
            float(standing.max_score),
            tuple([float(mark.score) for mark in marks]),
            tuple(map(_state, marks)),
        )

    @property
    def pending(self) -> bool:
        return State.PENDING in self.states

    @property
    def total(self) -> str:
        return out_of(self.score, self.max_score) + "?" * self.pending if self.marked else "-"

    @property
    def cells(self) -> list[tuple[State, str]]:
        pairs = zip(self.states, self.scores, strict=True)
        return [(state, _NO_POINTS.get(state) or show_points(score)) for state, score in pairs]


def _state(mark: Mark) -> State:
    if mark.waiting:
        return State.PENDING
    if mark.verdict is Verdict.PASSED:
        return State.PASSED
    if mark.score:
        return State.PARTLY
    return State.MISSING if mark.verdict is Verdict.MISSING else State.FAILED


_COLOURS = dict(zip(State, ("green", "yellow", "red", "cyan", "bright_black"), strict=True))
_PAINT = {state: click.style("%s", fg=colour) for state, colour in _COLOURS.items()}
_GAP = "  "
_NAME_WIDTH = 24


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def fitted(text: str, width: int) -> str:
    """Padded or cut to this many cells of a terminal."""
    if _width(text) > width:
        text = text[:width]
        while text and _width(text) > width - 1:
            text = text[:-1]
        text += "~"
    return text + " " * (width - _width(text))


class _Points:
    """A column for each exercise."""

    legend = "? pending   - missing"

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self.widths = [max(len(exercise.name), 5) for exercise in exercises]
        self.heading = _GAP.join(e.name.rjust(w) for e, w in zip(exercises, self.widths, strict=True))

    def cells(self, row: Row) -> str:
        cells = zip(row.cells, self.widths, strict=True)
        return _GAP.join([_PAINT[state] % text.rjust(width) for (state, text), width in cells])


class _Signs:
    """A column for each chapter, with one sign for each of its exercises."""

    def __init__(self, exercises: Sequence[Exercise], signs: str) -> None:
        self.signs = {state: _PAINT[state] % sign for state, sign in zip(State, signs, strict=True)}
        self.legend = "   ".join(f"{sign} {state}" for state, sign in zip(State, signs, strict=True))
        chapters = [(name, len(list(group))) for name, group in groupby(e.chapter for e in exercises)]
        self.heading = " ".join(fitted(name, max(size, 4)) for name, size in chapters)
        self.template = " ".join("%s" * size + " " * (4 - size) for _, size in chapters)

    def cells(self, row: Row) -> str:
        return self.template % tuple([self.signs[state] for state in row.states])


def render_table(exercises: Sequence[Exercise], rows: Sequence[Row], width: int, utf8: bool) -> Iterator[str]:
    """As much detail as fits: points, else signs, else totals only. Names take the room that is left."""
    totals = [row.total for row in rows]
    id_width = max([len("Student"), *(_width(row.student) for row in rows)])
    total_width = max(map(len, ["Score", *totals]))
    room = width - id_width - total_width - len(_GAP)
    layouts = (_Points(exercises), _Signs(exercises, "✓~✗?·" if utf8 else "+~x?."))
    layout = next((each for each in layouts if len(each.heading + _GAP) <= room), None)
    room -= len(layout.heading + _GAP) if layout else 0
    longest_name = max([0, *(_width(row.name) for row in rows)])
    name_width = (
        min(max(longest_name, 4), _NAME_WIDTH, room - len(_GAP)) if longest_name and room >= 12 else 0
    )

    def line(student: str, name: str, total: str, cells: str) -> str:
        named = [fitted(name, name_width)] if name_width else []
        return _GAP.join([fitted(student, id_width), *named, total.rjust(total_width), cells]).rstrip()

    yield click.style(line("Student", "Name", "Score", layout.heading if layout else ""), bold=True)
    for row, total in zip(rows, totals, strict=True):
        yield line(row.student, row.name, total, layout.cells(row) if layout and row.marked else "")
    if layout:
        yield click.style(textwrap.fill(layout.legend, width), dim=True)
