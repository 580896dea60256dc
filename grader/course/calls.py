"""Calls as specs write them, such as `softmax([2, 1, 0])` or `parse("") raises ValueError`.

Arguments are Python expressions. A course is trusted like its checks, so they are simply evaluated.
"""

import ast
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from types import CodeType
from typing import Any, NamedTuple

from grader.course import generators
from grader.errors import did_you_mean

Arguments = tuple[tuple[Any, ...], dict[str, Any]]


class Call(NamedTuple):
    function: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    raises: str = ""
    text: str = ""
    """As the author typed it, unless it was drawn."""


@dataclass(frozen=True)
class CallTemplate:
    function: str
    raises: str
    text: str
    code: CodeType
    random: bool

    def draw(self, seed: str, count: int) -> list[Call]:
        """One call, or `count` of them where the arguments are generated."""
        names: dict[str, Any] = {"math": math, "inf": math.inf, "nan": math.nan, "_collect": _collect}
        if not self.random:
            return [Call(self.function, *self._arguments(names), self.raises, self.text)]
        source = generators.Generators(Random(f"{seed}/{self.text}"))
        names |= {name: getattr(source, name) for name in generators.NAMES}
        return [Call(self.function, *self._arguments(names), self.raises) for _ in range(count)]

    def _arguments(self, names: dict[str, Any]) -> Arguments:
        arguments: Arguments = eval(self.code, names)
        return arguments


def _collect(*args: Any, **kwargs: Any) -> Arguments:
    return args, kwargs


def parse_call(text: str, functions: Collection[str]) -> CallTemplate:
    """Raises ValueError with the fix."""
    text, raises = text.strip(), ""
    if match := re.search(r"(?<=\))\s+raises\s+(\w+)$", text):
        text, raises = text[: match.start()], match[1]
    match = re.match(r"(\w+)\s*\(", text)
    if not match:
        raise ValueError(f"write a call, such as {next(iter(functions), 'function')}(…)")
    if match[1] not in functions:
        hint = did_you_mean(match[1], functions) or '; add it to "functions"'
        raise ValueError(f'"{match[1]}" is not one of this exercise\'s functions{hint}')
    try:
        tree = ast.parse(f"_collect({text[match.end() :]}", mode="eval")
        code = compile(tree, "<call>", "eval")
    except (SyntaxError, RecursionError, MemoryError) as error:
        fix = 'after "raises" goes only a name' if " raises " in text else "if YAML cut it, quote it"
        raise ValueError(
            f"`{text[:60]}` is not valid Python ({getattr(error, 'msg', 'too deep')}); {fix}"
        ) from None
    if not (isinstance(tree.body, ast.Call) and isinstance(tree.body.func, ast.Name)):
        raise ValueError("write the call alone; the expected value comes from the reference")
    return CallTemplate(match[1], raises, text, code, not generators.NAMES.isdisjoint(_names(code)))


def _names(code: CodeType) -> set[str]:
    inner = [_names(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


def parse_signature(text: str) -> ast.FunctionDef:
    """Raises ValueError with the fix."""
    try:
        (definition,) = ast.parse(f"def {text.strip()}: ...").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError('write a signature in quotes, such as "mean(xs: list[float]) -> float"') from None
    assert isinstance(definition, ast.FunctionDef)
    return definition
