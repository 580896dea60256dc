"""A class's statistics in a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

import click

from grader.reports.class_table import Row, fitted
from grader.reports.statistics import BINS, ClassStatistics, Tally, averages, score_shares
from grader.reports.text import counted, one_line

MISTAKES_SHOWN = 8


def summary_line(rows: Sequence[Row]) -> str:
    parts = [f"{name} {share:.0%}" for name, share in averages(score_shares(rows)).items()]
    if pending := sum(row.pending for row in rows):
        parts.append(f"{pending:,} pending")
    return ", ".join([f"{counted(sum(row.marked for row in rows), 'student')} graded", *parts])


def render_overview(statistics: ClassStatistics, width: int, utf8: bool) -> Iterator[str]:
    yield from _distribution(statistics.histogram, min(width - 16, 40), "█" if utf8 else "#")
    yield from _exercises(statistics, width)
    if mistakes := statistics.mistakes[:MISTAKES_SHOWN]:
        yield click.style("\nCommonest mistakes", bold=True)
    for mistake in mistakes:
        yield f"{mistake.share:4.0%}  {mistake.exercise}: {mistake.id} ({mistake.students:,})"
        yield from textwrap.TextWrapper(width, " " * 6, " " * 6).wrap(one_line(mistake.message))


def _distribution(counts: list[int], room: int, block: str) -> Iterator[str]:
    yield click.style("\nScores", bold=True)
    for index, count in reversed(list(enumerate(counts))):
        bar = block * -(-count * room // max(*counts, room))
        yield f"{index * 100 // BINS:3}%+  {click.style(bar, fg='blue')}{f' {count:,}' if count else ''}"


def _exercises(statistics: ClassStatistics, width: int) -> Iterator[str]:
    tallies: list[tuple[str, Tally]] = []
    for each in statistics.exercises:
        tallies += [(each.exercise.id, each.whole), *((f"  {q}", t) for q, t in each.questions.items())]
    last = "  Discrimination" if width >= 64 else "  Discr."
    figures = f"  Marked  Passed{last}"
    room = max(8, min(width - len(figures), max(len(name) for name, _ in tallies)))
    yield click.style("\n" + fitted("Exercise", room) + figures, bold=True)
    for name, tally in tallies:
        passed = "-" if tally.pass_rate is None else f"{tally.pass_rate:.0%}"
        discrimination = "-" if tally.discrimination is None else f"{tally.discrimination:.2f}"
        yield f"{fitted(name, room)}{tally.students:8,}{passed:>8}{discrimination:>{len(last)}}"
