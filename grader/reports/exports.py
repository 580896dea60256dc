"""Grades going out: the plain CSV, the marks for an LMS, and each student's feedback and work."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from grader.course.model import Course, Exercise
from grader.gradebook.marks import Standing
from grader.reports.lms import StudentMark, spreadsheet_text
from grader.reports.text import one_line, out_of, printable, show_points
from grader.reports.wording import describe_adjustment


def _is_final(standing: Standing, zero_absent: bool) -> bool:
    return not standing.pending and (standing.marked or zero_absent)


def grades_csv(exercises: Sequence[Exercise], standings: Iterable[Standing], *, zero_absent: bool) -> str:
    """A mark that isn't final is an empty cell, and so is a total that holds one."""
    text = io.StringIO()
    writer = csv.writer(text)
    ids = [spreadsheet_text(exercise.id) for exercise in exercises]
    writer.writerow(["student", "name", *ids, "score", "max_score", "status"])
    for standing in standings:
        student, counts = standing.student, standing.marked or zero_absent
        cells = [show_points(mark.score) if counts and not mark.waiting else "" for mark in standing.marks]
        score = show_points(standing.score) if _is_final(standing, zero_absent) else ""
        who = [spreadsheet_text(printable(text)) for text in (student.id, student.name)]
        writer.writerow([*who, *cells, score, show_points(standing.max_score), _status(standing)])
    return text.getvalue()


def _status(standing: Standing) -> str:
    if not standing.marked:
        return "absent"
    if standing.pending:
        return "pending"
    return "stale" if any(mark.stale for mark in standing.marks) else "final"


def lms_mark(standing: Standing, *, zero_absent: bool) -> StudentMark:
    parts = (
        f"{mark.result.id} {out_of(mark.score, mark.result.max_score)}" + (f" ({why})" if why else "")
        for mark in standing.marks
        if (why := describe_adjustment(mark)) or mark.score != mark.result.max_score
    )
    score = standing.score if _is_final(standing, zero_absent) else None
    return StudentMark(standing.student, score, standing.max_score, "; ".join(parts))


def feedback_text(course: Course, standing: Standing) -> str:
    """What `check` would show the student, under their mark and the reasons why that differs."""
    from grader.reports.terminal import render_report

    lines = [course.title, one_line(f"{standing.student.id} {standing.student.name}"), ""]
    lines.append(f"Your mark{' so far' * standing.pending}: {out_of(standing.score, standing.max_score)}")
    lines += [
        f"  {mark.result.id} {out_of(mark.score, mark.result.max_score)}: {why}"
        for mark in standing.marks
        if (why := describe_adjustment(mark))
    ]
    if standing.score != standing.report.score:
        lines += ["", "The points below are what the checks gave, before these changes."]
    return "\n".join([*lines, "", click.unstyle(render_report(course, standing.report)).strip("\n"), ""])


def file_names(students: Iterable[str]) -> dict[str, str]:
    """By student, a name that any system takes, and that differs from the others by more than case."""
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for student in students:
        name = re.sub(r"[^\w@+. -]|^[. ]|[. ]$", "_", student[:60]) or "_"
        taken[name.casefold()] += 1
        names[student] = name if taken[name.casefold()] == 1 else f"{name}~{taken[name.casefold()]}"
    return names


def write_work(folder: Path, files: dict[str, bytes]) -> None:
    """A student's files. Their names are the student's own, so none may lead out of the folder."""
    for name, content in files.items():
        parts = [re.sub(r'[\x00-\x1f\\:*?"<>|]|^[. ]*$', "_", part[-60:]) for part in name.split("/")]
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
