"""Fills one column of marks into the CSV that an LMS exported, leaving all else as it was."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path

import msgspec

from grader.errors import UserError, did_you_mean
from grader.intake.names import holds_name, name_key, squashed
from grader.intake.roster import ClassList, Directory, Student, read_class_list
from grader.intake.tables import Row

_GRADE_HEADING = re.compile(
    r"(?P<canvas>.+) \(\d+\)"
    r"|(?P<blackboard>.+) \[[^:\]]+: \d[^\]]*\](?: ?\|\d+)?"  # a calculated column says "up to"
    r"|(?P<brightspace>.+) Points Grade(?: <.*>)?"
    r"|[^:]+: (?P<moodle>.+) \(Real\)"
    r"|(?P<plain>grade|score|marks?|points|bewertung|calificaci[oó]n)",
    re.IGNORECASE,
)
_MAXIMUM_IN_HEADING = re.compile(r"(?:\[[^:\]]+: |MaxPoints: ?)([0-9][0-9.,]*)", re.IGNORECASE)
_MAXIMUM_HEADINGS = ("maximumgrade", "maxpoints", "bestwertung", "notemaximale", "calificacionmaxima")
_FEEDBACK_HEADINGS = (
    "feedbackcomments",
    "feedbackalskommentar",
    "feedbackparcommentaires",
    "comentariosderetroalimentacion",
)
_UNGRADED = ("", "-", "needs grading", "in progress")
_EXCUSED = ("ex", "excused", "exempt")
_NUMBER = re.compile(
    r"(?P<whole>[0-9]{1,3}(?:[., ][0-9]{3})+?|[0-9]{1,9})(?:(?P<mark>[.,])(?P<part>[0-9]{1,9}))?"
)


class StudentMark(msgspec.Struct, frozen=True):
    student: Student
    score: Fraction | None
    """None when it is pending, or there is nothing to write."""
    max_score: Fraction
    feedback: str = ""


class Filled(msgspec.Struct, frozen=True):
    data: bytes
    column: str
    written: int
    notes: list[str]
    """Any scaling, and everyone whose cell was left alone or replaced."""


def spreadsheet_text(cell: str) -> str:
    """Keeps a spreadsheet from running the text as a formula."""
    return f"'{cell}" if re.match(r"[\t\r\n]|\s*[-=+@＝＋－＠]", cell) else cell


def fill_grades(template: Path, marks: Sequence[StudentMark], column: str | None = None) -> Filled:
    sheet = read_class_list(template)
    table = sheet.table
    if table.csv is None:
        raise UserError(f"{template} is a workbook; give the CSV file that the LMS exported")
    target = _grade_column(sheet, column)
    decimal_mark = _decimal_mark(sheet)
    maximum = _maximum(sheet, target, decimal_mark)
    feedback = _column_headed(sheet, _FEEDBACK_HEADINGS)
    matched, notes = _match(sheet, marks)
    changes: dict[int, dict[int, str]] = {}
    pending, excused, replaced, scaled_from = [], [], [], set()
    for student, mark in matched.items():
        row = sheet.rows[student]
        if row[target].casefold() in _EXCUSED:
            excused.append(student)
        elif mark.score is None:
            pending.append(student)
        else:
            score = mark.score
            if maximum and mark.max_score not in (0, maximum):
                score *= maximum / mark.max_score
                scaled_from.add(mark.max_score)
            cell = _spelled(score, decimal_mark)
            if _number(row[target], decimal_mark) == _number(cell, decimal_mark):
                cell = row[target]
            elif row[target].casefold() not in _UNGRADED:
                replaced.append(student)
            changes[row.start] = {target: cell}
            if feedback is not None and mark.feedback and not row[feedback]:
                changes[row.start][feedback] = spreadsheet_text(mark.feedback)
    if maximum and scaled_from:
        before = " or ".join(_spelled(points, ".") for points in sorted(scaled_from))
        notes.insert(0, f"Scaled from {before} points to the column's {_spelled(maximum, '.')}.")
    if not maximum and changes:
        notes.insert(0, "The file gives no maximum for this column, so the points are not scaled.")
    notes += _listing("No final mark, so left as they were", pending)
    notes += _listing("Excused, so left as they were", excused)
    notes += _listing("A different grade was replaced", replaced)
    return Filled(table.csv.with_cells(changes), table.headings[target], len(changes), notes)


def _listing(what: str, students: Iterable[Student]) -> list[str]:
    names = [f"{s.name} ({s.id})" if s.name not in ("", s.id) else s.id for s in students]
    return [f"{what}: {'; '.join(names)}."] if names else []


def _match(sheet: ClassList, marks: Sequence[StudentMark]) -> tuple[dict[Student, StudentMark], list[str]]:
    """Each row's mark, where there is no doubt about it, and notes on everyone else."""
    rows = Directory(sheet.rows)
    # A worksheet's numbers belong to one assignment, so an equal number alone proves nothing.
    ids_are_local = sheet.is_moodle_worksheet

    def by_id(student: Student) -> set[Student]:
        found = {row for id in (student.id, *student.aliases) for row in rows.with_id(id)}
        agreeing = {row for row in found if _may_be_same(row, student)}
        if agreeing or ids_are_local or not found:
            return agreeing
        return found.union(rows.named(student.name))  # in doubt, if the name is on another row

    fits = [by_id(mark.student) or set(rows.named(mark.student.id)) for mark in marks]
    named = []
    if ids_are_local or not any(fits):
        namesakes = Counter(name_key(mark.student.name) for mark in marks)
        for mark, found in zip(marks, fits, strict=True):
            if not found and namesakes[name_key(mark.student.name)] == 1:
                found.update(rows.named(mark.student.name))
                named += list(found) if len(found) == 1 else []
    if marks and not any(fits):
        raise UserError(
            f"{sheet.table.path}: none of its students (such as {next(iter(sheet.rows)).id}) is in the "
            f"gradebook (such as {marks[0].student.id}); check that it is this class's export"
        )
    wanted = Counter(row for found in fits if len(found) == 1 for row in found)
    matched = {}
    doubtful: list[Student] = []
    missing: list[Student] = []
    for mark, found in zip(marks, fits, strict=True):
        if len(found) == 1 and wanted[row := next(iter(found))] == 1:
            matched[row] = mark
        else:
            (doubtful if found else missing).append(mark.student)
    mentioned = set().union(*fits)
    return matched, [
        *([f"Matched by name, as the ids differ: {len(named)} of {len(marks)}."] if named else []),
        *_listing("Not written, as students and rows don't pair up one to one", doubtful),
        *_listing("In the gradebook but not in this file", missing),
        *_listing("In this file but not in the gradebook", (s for s in sheet.rows if s not in mentioned)),
    ]


def _may_be_same(row: Student, student: Student) -> bool:
    if holds_name(row.name, student.name) or holds_name(student.name, row.name):
        return True
    return any("@" in alias and alias in row.aliases for alias in (student.id, *student.aliases))


def _grade_column(sheet: ClassList, wanted: str | None) -> int:
    headings = sheet.table.headings
    free = [n for n, heading in enumerate(headings) if heading and n not in sheet.identity_columns]
    possible = _points_possible(sheet)
    titles = {
        n: "".join(match.groups(""))
        for n in free
        if (match := _GRADE_HEADING.fullmatch(headings[n][:500])) and "read only" not in possible[n]
    }
    if sheet.is_moodle_worksheet:  # French for a grade, but elsewhere more likely a remark
        titles |= {n: headings[n] for n in free if headings[n] == "Note"}
    found = list(titles)
    if wanted is not None:
        key = squashed(wanted)
        found = (
            [n for n in free if headings[n] == wanted]
            or [n for n in free if key in (squashed(headings[n]), squashed(titles.get(n, headings[n])))]
            or [n for n in titles if holds_name(headings[n], wanted)]
        )
    if len(found) == 1:
        return found[0]
    if found:
        problem = "several columns could take the marks"
    elif wanted is None:
        problem = "no column looks like one for marks"
    else:
        known = [titles.get(n, headings[n]) for n in free]
        problem = f'no column for marks is headed "{wanted}"{did_you_mean(wanted, known)}'
    choices = [f"  {headings[n]}" for n in found or titles or free]
    advice = "Choose one with --column:" if choices else "Create the assignment in the LMS and export again."
    raise UserError(f"{sheet.table.path}: {problem}", advice, *choices)


def _points_possible(sheet: ClassList) -> Row:
    """Canvas's row of maximums, or an empty row."""
    students = {row.line for row in sheet.rows.values()}
    rows = (row for row in sheet.table.rows if row.line not in students)
    rows = (row for row in rows if "pointspossible" in map(squashed, row.cells))
    return next(rows, Row(0, []))


def _column_headed(sheet: ClassList, headings: Sequence[str]) -> int | None:
    return next((n for n, heading in enumerate(sheet.table.headings) if squashed(heading) in headings), None)


def _maximum(sheet: ClassList, column: int, decimal_mark: str) -> Fraction | None:
    if in_heading := _MAXIMUM_IN_HEADING.search(sheet.table.headings[column]):
        stated = {in_heading[1]}
    elif (beside := _column_headed(sheet, _MAXIMUM_HEADINGS)) is not None:
        stated = {row[beside] for row in sheet.rows.values()}
    else:
        stated = {_points_possible(sheet)[column]}
    maximums = {_number(text, decimal_mark) for text in stated if text}
    if None in maximums or len(maximums) > 1:
        shown = " and ".join(f'"{text[:40]}"' for text in sorted(stated - {""})[:2])
        raise UserError(f"{sheet.table.path}: the column's maximum is given as {shown}; make it one number")
    return next(iter(maximums), None)


def _decimal_mark(sheet: ClassList) -> str:
    """The one that the file's own numbers use. One before three digits may mark thousands instead."""
    stated = [found for heading in sheet.table.headings for found in _MAXIMUM_IN_HEADING.findall(heading)]
    cells = (cell for row in sheet.table.rows[:1000] for cell in row.cells)
    numbers = filter(None, map(_NUMBER.fullmatch, (*stated, *cells)))
    marks = Counter(number["mark"] for number in numbers if number["mark"] and len(number["part"]) != 3)
    return "," if marks[","] > marks["."] else "."


def _number(text: str, decimal_mark: str) -> Fraction | None:
    if not (number := _NUMBER.fullmatch(text)):
        return None
    whole, part = re.sub(r"\D", "", number["whole"]), number["part"] or "0"
    if decimal_mark in number["whole"] and not number["mark"]:
        return Fraction(text.replace(",", ".")) if len(re.findall(r"\D", text)) == 1 else None
    return Fraction(f"{whole}.{part}")


def _spelled(points: Fraction, decimal_mark: str) -> str:
    """To two places, halves going up."""
    hundredths = math.floor(points * 100 + Fraction(1, 2))
    return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".").replace(".", decimal_mark)
