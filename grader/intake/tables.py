"""Reads a CSV or xlsx table as spreadsheets save it, and writes a CSV back with only chosen cells changed."""

import codecs
import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from grader.errors import UserError
from grader.intake.nodes import MB, Refused, on_disk

MAX_BYTES = 50 * MB
MAX_ROWS = 200_000
MAX_COLUMNS = 5_000
MAX_CELLS = 10_000_000
_EXCEL_ROWS = 2**20
_HEADER_WITHIN_ROWS = 50
_DELIMITERS = ",;\t|"
_SAVE_AS = 'in a spreadsheet, use Save As and choose "CSV UTF-8"'
_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}

HeaderScore = Callable[[list[str]], int]
"""How many of a row's cells are headings that the caller knows."""


class Row(msgspec.Struct, frozen=True):
    line: int
    cells: list[str]
    start: int = 0
    """Where the row begins in the text of a CSV file."""

    def __getitem__(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


class CsvText(msgspec.Struct, frozen=True):
    text: str
    encoding: str
    delimiter: str

    def with_cells(self, changes: Mapping[int, Mapping[int, str]]) -> bytes:
        """The file with new values, given by row start and column. Every other byte is as it was."""
        delimiter = re.escape(self.delimiter)
        cell = re.compile(rf'( *"(?:[^"]|"")*+")?[^{delimiter}\r\n]*')
        pieces, copied = [], 0
        for start, values in sorted(changes.items()):
            position, quoted = start, False
            for column in range(max(values) + 1):
                if column and self.text.startswith(self.delimiter, position):
                    position += 1
                elif column:  # spreadsheets leave out a row's last cells when they are empty
                    pieces += [self.text[copied:position], self.delimiter]
                    copied = position
                old = cell.match(self.text, position)
                assert old
                position, quoted = old.end(), bool(old[1])
                if (value := values.get(column)) is not None:
                    if quoted or re.search(rf'["\r\n{delimiter}]', value):
                        value = '"' + value.replace('"', '""') + '"'
                    pieces += [self.text[copied : old.start()], value]
                    copied = position
        return "".join([*pieces, self.text[copied:]]).encode(self.encoding)


class Table(msgspec.Struct, frozen=True):
    path: Path
    headings: list[str]
    """Those of the first row, if the caller knew none."""
    rows: list[Row]
    """Those below the headings that aren't empty."""
    csv: CsvText | None
    """None for a workbook."""


def read_table(path: Path, score: HeaderScore) -> Table:
    try:
        data = on_disk(path).read(MAX_BYTES)
        if data.startswith(b"PK\x03\x04"):
            source, rows = None, _workbook_rows(data, score)
        else:
            source = _csv_text(data, score)
            rows = _filled(_csv_rows(source))
    except Refused as refusal:
        raise UserError(f"{path} {refusal}") from refusal
    if not rows:
        raise UserError(f"{path} is empty")
    header = _find_header(rows, score)[1]
    return Table(path, [cell.strip() for cell in rows[header].cells], rows[header + 1 :], source)


def _find_header(rows: list[Row], score: HeaderScore) -> tuple[int, int]:
    """The score and index of the first row that reads most like a header: titles may stand above it."""
    scores = [score(row.cells[:MAX_COLUMNS]) for row in rows[:_HEADER_WITHIN_ROWS]] or [0]
    return max(scores), scores.index(max(scores))


def _filled(rows: Iterator[Row]) -> list[Row]:
    filled: list[Row] = []
    cells = 0
    for row in rows:
        cells += len(row.cells)
        if len(filled) > MAX_ROWS or len(row.cells) > MAX_COLUMNS or cells > MAX_CELLS:
            raise Refused(
                f"is past the limit of {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
            )
        if "".join(row.cells).strip():
            filled.append(row)
    return filled


def _csv_text(data: bytes, score: HeaderScore) -> CsvText:
    encoding = _UTF16.get(data[:2], "utf-8")  # Blackboard exports UTF-16
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refused(f"is not UTF-8 text or an xlsx workbook; {_SAVE_AS}") from error
    if "\0" in text:
        raise Refused(f"is not UTF-8 text or an xlsx workbook; {_SAVE_AS}")

    def fit(delimiter: str) -> tuple[int, int]:
        top: list[Row] = []
        try:
            rows = _csv_rows(CsvText(text[:MB], encoding, delimiter))
            top.extend(islice((row for row in rows if any(row.cells)), _HEADER_WITHIN_ROWS))
        except Refused:
            pass  # the wrong delimiter, or a fault that the full reading reports
        known, header = _find_header(top, score)
        return known, len(top[header].cells) if top else 0

    return CsvText(text, encoding, max(_DELIMITERS, key=fit))


def _csv_rows(source: CsvText) -> Iterator[Row]:
    end = int(source.text.startswith("\ufeff"))

    def lines() -> Iterator[str]:
        nonlocal end
        for line in io.StringIO(source.text[end:], newline=""):
            end += len(line)
            yield line

    reader = csv.reader(lines(), delimiter=source.delimiter, skipinitialspace=True, strict=True)
    line, start = 1, end
    try:
        for cells in reader:
            yield Row(line, cells, start)
            line, start = reader.line_num + 1, end
    except csv.Error as error:
        raise Refused(f'has a stray or unclosed quotation mark (") on line {line}; remove it') from error


def _workbook_rows(data: bytes, score: HeaderScore) -> list[Row]:
    """The rows of the visible sheet with the best header."""
    import zipfile

    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise Refused(f"unpacks to more than {MAX_BYTES // MB} MB; {_SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which aren't used
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheet = max(
                (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"),
                key=lambda sheet: _find_header(_sheet_rows(sheet, 4 * _HEADER_WITHIN_ROWS), score)[0],
            )
            return _sheet_rows(sheet, _EXCEL_ROWS)
    except Refused:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise
        raise Refused(f"is damaged, or is not an xlsx workbook; {_SAVE_AS}") from error


def _sheet_rows(sheet: Any, count: int) -> list[Row]:
    sheet.reset_dimensions()  # some exporters misstate them
    rows = enumerate(islice(sheet.iter_rows(), count), 1)
    return _filled(Row(n, [_shown(cell.value, cell.number_format) for cell in row]) for n, row in rows)


def _shown(value: object, number_format: str | None) -> str:
    """A cell as the spreadsheet shows it: the number 42 with the format 00000 is the id 00042."""
    if isinstance(value, int) and number_format and not number_format.strip("0"):
        return str(value).zfill(len(number_format))
    return "" if value is None else str(value)
