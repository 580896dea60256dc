"""Who is in the class: read from an LMS's export or a plain table, and looked up by id or by name."""

import re
from collections.abc import Iterable
from pathlib import Path

import msgspec

from grader.errors import UserError
from grader.intake.names import name_key, squashed
from grader.intake.tables import Row, Table, read_table

# Headings, squashed. The first id that a row gives is the student's; the rest are aliases.
_IDS = (
    *("id", "identifier", "identifiant", "identificador", "studentid", "orgdefinedid", "idnumber", "sid"),
    *("studentnumber", "studentno", "matrikelnummer", "idnummer", "numerodidentification", "numerodeid"),
    *("userid", "sisuserid", "username", "benutzername", "anmeldename", "login", "loginid", "sisloginid"),
    *("netid", "githubusername", "integrationid", "email", "emailaddress", "studentemail", "emailadresse"),
    *("adressedecourriel", "direcciondecorreo"),
)
_FULL_NAMES = ("fullname", "studentname", "vollstandigername", "nomcomplet", "nombrecompleto")
_FIRST_NAMES = ("firstname", "givenname", "forename", "vorname", "prenom", "nombre")
_LAST_NAMES = ("lastname", "surname", "familyname", "nachname", "nomdefamille", "apellidos")
_ANY_NAMES = ("name", "nom", "student")
_KNOWN = {*_IDS, *_FULL_NAMES, *_FIRST_NAMES, *_LAST_NAMES, *_ANY_NAMES}

_PARTICIPANT = re.compile(r"(?:participante?|teilnehmer(?:/in)?) ?([0-9]+)", re.IGNORECASE)
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+[0-9]+", re.IGNORECASE)
# Brightspace's #123, a spreadsheet's '007 and ="007", and the 123.0 of a column read as floats.
_WRAPPED = re.compile(r"""[#'](.*)|="(.*)"|([0-9]+)\.0+""")
_NOT_STUDENTS = ("points possible", "student, test", "test student")


class Student(msgspec.Struct, frozen=True):
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    """The other ids, logins and email addresses that the roster gives."""


class Directory:
    """Finds students. Each look-up gives everyone who fits, so that callers never pick among namesakes."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._ids: dict[tuple[int, str], list[Student]] = {}
        self._names: dict[str, list[Student]] = {}
        for student in students:
            keys = {key for alias in student.aliases for key in _id_keys(alias)[1:]}
            for key in keys.union(_id_keys(student.id)):
                self._ids.setdefault(key, []).append(student)
            if name := name_key(student.name):
                self._names.setdefault(name, []).append(student)

    def with_id(self, id: str) -> list[Student]:
        return next((self._ids[key] for key in _id_keys(id) if key in self._ids), [])

    def named(self, name: str) -> list[Student]:
        return self._names.get(name_key(name), []) if self._names else []


def _id_keys(id: str) -> list[tuple[int, str]]:
    """From the strictest reading to the loosest: spreadsheets drop leading zeros."""
    return list(enumerate((id, id.casefold(), id.casefold().lstrip("0"))))


class ClassList(msgspec.Struct, frozen=True):
    """A table with a row for each student."""

    table: Table
    rows: dict[Student, Row]
    identity_columns: frozenset[int]

    @property
    def is_moodle_worksheet(self) -> bool:
        return any(_PARTICIPANT.fullmatch(alias) for student in self.rows for alias in student.aliases)


def read_roster(path: Path) -> list[Student]:
    return list(read_class_list(path).rows)


def read_class_list(path: Path) -> ClassList:
    table = read_table(path, lambda cells: len(_KNOWN.intersection(map(squashed, cells))))
    id_columns, name_columns = _identity_columns(table)
    rows: dict[Student, Row] = {}
    lines: dict[str, int] = {}
    problems = []
    for row in table.rows:
        name = " ".join(" ".join(row[column] for column in name_columns).split())
        ids = [id for column in id_columns for id in _ids_in(row[column])]
        repeats_header = all(row[column] == table.headings[column] for column in id_columns)
        is_preview = any(id.endswith("_previewuser") for id in ids)
        if repeats_header or is_preview or name.casefold() in _NOT_STUDENTS or not (ids or name):
            continue
        if problem := _problem(row, ids, name, table, lines):
            problems.append(f"{path}:{row.line}: {problem}")
            continue
        lines[ids[0].casefold()] = row.line
        aliases = dict.fromkeys(id for id in ids if id != ids[0] and not _ROUNDED.fullmatch(id))
        rows[Student(ids[0], name, tuple(aliases))] = row
    if problems:
        raise UserError(*problems[:10], *([f"and {len(problems) - 10} more"] if problems[10:] else []))
    if not rows:
        raise UserError(f"{path}: there are no students below the headings")
    return ClassList(table, rows, frozenset(id_columns + name_columns))


def _identity_columns(table: Table) -> tuple[list[int], list[int]]:
    """The columns that hold ids, and those that make up the name."""
    headings = [squashed(heading) for heading in table.headings]

    def columns(wanted: Iterable[str]) -> list[int]:
        return [headings.index(heading) for heading in wanted if heading in headings]

    # Blackboard's downloads name students by username, so that is their id there.
    is_blackboard = "lastaccess" in headings or "availability" in headings
    ids = columns(dict.fromkeys(("username", *_IDS)) if is_blackboard else _IDS)
    if not ids or ("student" in headings and "name" in headings and "id" not in headings):
        ids = columns(["student"]) + ids
    if not ids:
        found = ", ".join(f'"{heading[:40]}"' for heading in table.headings[:8])
        raise UserError(
            f"{table.path}: no column of student ids among {found}; "
            'head one "id", "username" or "email", as in a first line of id,name'
        )
    plain = [column for column in columns(_ANY_NAMES) if column not in ids][:1]
    first, last = columns(_FIRST_NAMES)[:1], columns(_LAST_NAMES)[:1]
    return ids, columns(_FULL_NAMES)[:1] or (first or plain) + (last or (plain if first else []))


def _ids_in(cell: str) -> list[str]:
    if participant := _PARTICIPANT.fullmatch(cell):
        return [participant[1], cell]
    if wrapped := _WRAPPED.fullmatch(cell):
        cell = "".join(wrapped.groups("")).strip()
    return [cell] if squashed(cell) else []


def _problem(row: Row, ids: list[str], name: str, table: Table, lines: dict[str, int]) -> str:
    if table.csv and "".join(row.cells[len(table.headings) :]).strip():
        return f'more cells than headings; put quotes around a cell that holds "{table.csv.delimiter}"'
    if not ids:
        return f'"{name[:80]}" has no id; give one, or remove the row'
    if _ROUNDED.fullmatch(ids[0]):
        return (
            f"a spreadsheet has rounded this id to {ids[0]}; "
            "export the list again, and don't save it from a spreadsheet unless the column is text"
        )
    if not ids[0].isprintable():
        return f"the id {ids[0][:80]!a} holds a line break or an invisible character; type it again"
    if line := lines.get(ids[0].casefold()):
        return f'the id "{ids[0][:80]}" is also on line {line}; each student needs one row and their own id'
    return ""
