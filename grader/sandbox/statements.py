"""Splits Python source into top-level statements, keeping those around one that can't compile."""

import __future__

import ast
import re
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

_OPENS = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINES = re.compile(r"^(?:async\s+)?(?:def|class)\s+(\w+)", re.MULTILINE)
_SURELY_NEW = re.compile(r"(?:def|class|async|import|from)\s|@\w")
_UNFINISHED = re.compile("never closed|unterminated triple|unexpected EOF")
_LONGEST_JOIN = 300


class Statement(NamedTuple):
    line: int
    code: CodeType | SyntaxError
    defines: str


def statements(source: str, file: str) -> Iterator[Statement]:
    flags = 0
    for node in _nodes(source, file):
        if isinstance(node, Statement):
            yield node
            continue
        code: CodeType | SyntaxError
        try:
            code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
        except SyntaxError as error:
            code = error
        yield Statement(node.lineno, code, getattr(node, "name", ""))


def _parse(text: str, first_line: int, file: str) -> list[ast.stmt] | SyntaxError:
    try:
        return ast.parse("\n" * (first_line - 1) + text, file).body
    except SyntaxError as error:
        error.lineno = error.lineno or first_line
        return error
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or nesting past the parser
        return SyntaxError(str(error) or "too deeply nested", (file, first_line, 0, ""))


def _nodes(source: str, file: str) -> Iterator[ast.stmt | Statement]:
    whole = _parse(source, 1, file)
    if isinstance(whole, list):
        yield from whole
        return
    lines = [f"{line}\n" for line in source.split("\n")]
    starts = [n for n, line in enumerate(lines) if not n or (_OPENS.match(line) and lines[n - 1][0] != "@")]
    ends = [*starts[1:], len(lines)]
    index, in_wreck = 0, False
    while index < len(starts):
        start = starts[index]
        text = "".join(lines[start : ends[index]])
        first = parsed = _parse(text, start + 1, file)
        last = index
        # A line at the margin may lie inside brackets or a string, so an unfinished piece takes in the next.
        while isinstance(parsed, SyntaxError) and _UNFINISHED.search(parsed.msg):
            last += 1
            if last == len(starts) or last - index > _LONGEST_JOIN:
                break
            parsed = _parse("".join(lines[start : ends[last]]), start + 1, file)
        in_wreck = in_wreck and not _SURELY_NEW.match(text)
        if isinstance(parsed, list):
            yield from parsed
            index = last
        elif not in_wreck:  # what is left of a broken statement is no second error
            assert isinstance(first, SyntaxError)
            name = _DEFINES.search(text)
            yield Statement(start + 1, first, name[1] if name else "")
            in_wreck = True
        index += 1
