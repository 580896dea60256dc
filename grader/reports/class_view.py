"""Prints a class's marks, as JSON lines or a table, and then what needs attention."""

import shutil
import sys
from collections.abc import Iterable

import click

from grader.gradebook.marks import Marks
from grader.intake.roster import Student
from grader.reports.as_json import json_line
from grader.reports.attention import Attention
from grader.reports.class_table import Row, render_table
from grader.reports.overview import render_overview, summary_line
from grader.reports.standing_json import standing_json
from grader.reports.statistics import ClassStatistics


def show_json(marks: Marks, students: Iterable[Student], attention: Attention) -> None:
    for standing in attention.watch(map(marks.of, students)):
        sys.stdout.write(json_line(standing_json(standing)) + "\n")
    sys.stdout.flush()
    show_attention(attention, err=True)


def show_table(marks: Marks, students: Iterable[Student], attention: Attention, *, overview: bool) -> None:
    standings = attention.watch(map(marks.of, students))
    width, utf8 = shutil.get_terminal_size().columns, "utf" in sys.stdout.encoding.lower()
    statistics = ClassStatistics(marks.exercises, standings, every_check=False) if overview else None
    rows = statistics.rows if statistics else list(map(Row.of, standings))
    lines = [*render_table(marks.exercises, rows, width, utf8), "", summary_line(rows)]
    click.echo("\n".join([*lines, *(render_overview(statistics, width, utf8) if statistics else ())]))
    show_attention(attention)


def show_attention(attention: Attention, *, err: bool = False) -> None:
    if text := attention.render(shutil.get_terminal_size().columns):
        click.echo(text, err=err)
