"""Turns a Jupyter or Colab notebook's code cells into one Python module."""

import ast
import json
import re
import warnings
from bisect import bisect_right

import msgspec

from grader.errors import UserError
from grader.intake.nodes import MB
from grader.intake.work import MAX_SOURCE_BYTES

_MAX_VALUES = 5_000_000
_MAX_COMPILED_CHARS = 50_000  # a syntax tree is hundreds of times the size of its text
_CELL_MAGIC = re.compile(r"\s*(?:#.*\n\s*)*+%%(\w+)(.*)\n?")
_MAGICS_AROUND_PYTHON = {"time", "timeit", "capture", "prun", "python", "python3"}
_MAGIC = re.compile(
    r"(?P<indent>[ \t]*+)(?:"
    r"(?:[\w.]++(?:, *[\w.]++)*+ *= *)?[!%].*"  # !ls, %matplotlib inline, files = !ls
    r"|\?.*|[\w.*]++\?\??\s*"  # ?len, len?
    r"|(?:pip3?|conda) +install\b.*|cd +[\w~/.\"'].*"  # IPython takes these without the %
    r")"
)
_TIMED = re.compile(r"(?<![^\s=])%time +")
_MAY_HOLD_MAGIC = re.compile(r"^[ \t]*+(?:[!%?]|pip|conda|cd )|= *[!%]|\?[ \t]*$", re.MULTILINE)
# Strings and comments, so that brackets inside them aren't counted; then brackets and line ends.
_TOKEN = re.compile(
    r"""'''(?:[^'\\]|\\.|'(?!''))*+(?:''')?|\"\"\"(?:[^"\\]|\\.|"(?!""))*+(?:\"\"\")?"""
    r"""|'(?:[^'\\\n]|\\.)*+'?|"(?:[^"\\\n]|\\.)*+"?|#[^\n]*|\\\n|[()\[\]{}\n]""",
    re.DOTALL,
)
_DISPLAY = "def display(*values, **options): print(*values)\n"  # built in to IPython
_LINE = re.compile(r"(?:[^\\\n]|\\\n?)*+\n")


class Notebook(msgspec.Struct, frozen=True):
    source: str
    files: dict[str, str]
    """What `%%writefile` cells would have written."""
    cell_starts: list[tuple[int, int]]
    """For each code cell, its first line in `source` and its number among all the cells."""

    def place(self, line: int) -> str:
        """Where a line of `source` is in the notebook."""
        index = bisect_right(self.cell_starts, line, key=lambda start: start[0])
        first, number = self.cell_starts[index - 1] if index else (1, 1)
        return f"cell {number}, line {line - first + 1}"


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] | None = None


class _Document(msgspec.Struct):
    cells: list[_Cell]


def read_notebook(data: bytes) -> Notebook:
    code = _code_cells(data)
    if sum(map(len, code.values())) > MAX_SOURCE_BYTES:
        raise UserError(f"this notebook holds more than {MAX_SOURCE_BYTES // MB} MB of code")
    parts = [_DISPLAY] if any("display(" in text for text in code.values()) else []
    starts, line = [], len(parts) + 1
    files: dict[str, str] = {}
    for number, text in code.items():
        parts.append(_as_python(re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n", files))
        starts.append((line, number))
        line += parts[-1].count("\n")
    return Notebook("".join(parts), files, starts)


def _code_cells(data: bytes) -> dict[int, str]:
    """By each one's number among all the cells."""
    if sum(map(data.count, b",[{")) > _MAX_VALUES:
        raise UserError("this notebook's outputs are too large; clear them and save it again")
    try:
        # Not msgspec's faster decoder: plots leave NaN in outputs, which only Python's own accepts.
        cells = msgspec.convert(json.loads(data), _Document).cells
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise UserError(
            f"this is not a notebook that can be read ({error}); save or download it again as .ipynb"
        ) from error
    return {
        number: "".join(cell.source or "").encode(errors="replace").decode()  # JSON allows half a character
        for number, cell in enumerate(cells, 1)
        if cell.cell_type == "code"
    }


def _as_python(cell: str, files: dict[str, str]) -> str:
    """The cell as Python, with every line where it was. What it would write is added to `files`."""
    if magic := _CELL_MAGIC.match(cell):
        body = cell[magic.end() :]
        if magic[1] in _MAGICS_AROUND_PYTHON:
            return "\n" * magic[0].count("\n") + _plain_cell(body)
        if magic[1] in ("writefile", "file"):
            option = re.match(r"\s*(-a\s|--append\s)?", magic[2])
            assert option
            if name := magic[2][option.end() :].strip().strip("\"'"):
                files[name] = (files.get(name, "") if option[1] else "") + body
        return "\n"
    return _plain_cell(cell)


def _plain_cell(cell: str) -> str:
    # IPython takes the first line's indent off every line.
    if indent := re.match(r"\n*([ \t]+)[^\s#]", cell):
        margin = indent[1]
        cell = "\n".join(line.removeprefix(margin) for line in cell.split("\n"))
    may_be_open = cell.count('"""') % 2 or cell.count("'''") % 2
    if not (may_be_open or _MAY_HOLD_MAGIC.search(cell)) or _compiles(cell):
        return cell
    parts, start = [], 0
    while start < len(cell):
        line = _LINE.match(cell, start)
        end = line.end() if line else len(cell)
        text = cell[start:end]
        if magic := _MAGIC.fullmatch(text.replace("\\\n", " ").removesuffix("\n")):
            untimed = _TIMED.sub("", text, count=1)
            parts.append(untimed if untimed != text else f"{magic['indent']}pass" + "\n" * text.count("\n"))
        else:
            end = _statement_end(cell, start)
            parts.append(cell[start:end])
        start = end
    return _TOKEN.sub(_kept_in_cell, "".join(parts))


def _kept_in_cell(token: re.Match[str]) -> str:
    """An unclosed triple quote would swallow later cells. As one quote it is still an error, on its line."""
    text, quotes = token[0], token[0][:3]
    return text[2:] if quotes in ('"""', "'''") and not text[3:].endswith(quotes) else text


def _statement_end(cell: str, start: int) -> int:
    """Past any brackets, strings and continued lines, where a `%` or `!=` may begin a line of Python."""
    depth = 0
    for token in _TOKEN.finditer(cell, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(cell)


def _compiles(cell: str) -> bool:
    if len(cell) > _MAX_COMPILED_CHARS:
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
