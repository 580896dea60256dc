"""Marks a typed number against its key and tolerance."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from grader.marking.mark import Mark
from grader.marking.maths.ambiguity import refuse_if_unclear
from grader.marking.maths.budget import Budget
from grader.marking.maths.digits import DECIMAL, exact
from grader.marking.maths.expressions import substitute
from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.syntax import MathsError, Node, quoted
from grader.results import Verdict

_RATIONAL = re.compile(rf"([-+]?) ?({DECIMAL})(?: ?(%)| ?/ ?({DECIMAL}))?")
_INFINITY = re.compile(r"[( ]*([-+]?)[( ]*(?:inf|infinity|oo)[) ]*", re.IGNORECASE)
_NEAR = Fraction(1, 200)


@dataclass(frozen=True)
class Number:
    shown: str
    value: Fraction | float
    """Exact for a plain decimal or fraction, infinite for infinity, and otherwise good to 64 bits."""
    tree: Node | None = None
    """What to work out, where `value` isn't exact."""


@dataclass(frozen=True)
class Tolerance:
    absolute: Fraction = Fraction(0)
    relative: Fraction = Fraction(0)


def mark_number(typed: str, key: str, tolerance: str | None = None) -> Mark:
    """`tolerance` is absolute, or relative like `1%`. Raises MathsError for a bad key or tolerance."""
    budget = Budget()
    expected, allowed = read_key(key, budget), read_tolerance(tolerance)
    if not typed.strip():
        return Mark(Verdict.MISSING)
    try:
        text = unlabelled(plain(typed))
        answer = read_number(text, budget)
        if is_within(answer, expected, allowed, budget):
            return Mark(Verdict.PASSED, Fraction(1), read_as=answer.shown)
        if answer.tree:
            refuse_if_unclear(
                text, (), lambda tree: is_within(_worked_out(tree, budget), expected, allowed, budget)
            )
        rounded = (
            not tolerance and "." in text and is_within(answer, expected, Tolerance(relative=_NEAR), budget)
        )
    except MathsError as error:
        return Mark(Verdict.INVALID, message=str(error))
    return Mark(
        Verdict.WRONG, message="Close, but the exact value is wanted." * rounded, read_as=answer.shown
    )


def evaluate(text: str, values: Mapping[str, float | Fraction] = {}) -> float:
    """The value of an author's formula. Raises MathsError if it has none."""
    try:
        return float(read_key(substitute(text, values), Budget()).value)
    except OverflowError:
        raise MathsError(f"{quoted(text)} is too large for a float; use smaller values") from None


def read_key(key: str, budget: Budget) -> Number:
    try:
        return read_number(unlabelled(plain(key)), budget)
    except MathsError as error:
        raise MathsError(f"can't read the key {quoted(key)}. {error}") from None


def read_tolerance(tolerance: str | None) -> Tolerance:
    if tolerance is None:
        return Tolerance()
    text = plain(tolerance).removeprefix("±").strip()
    try:
        size = read_number(text, Budget()).value
    except MathsError:
        size = -1
    if not isinstance(size, Fraction) or size < 0:
        raise MathsError(f"can't read the tolerance {quoted(tolerance)}; write it like 0.001, or like 1%")
    return Tolerance(relative=size) if text.endswith("%") else Tolerance(absolute=size)


def read_number(text: str, budget: Budget) -> Number:
    """Reads plain text. A decimal, fraction or percentage needs neither the grammar nor sympy."""
    if infinity := _INFINITY.fullmatch(text):
        return Number("-infinity", -math.inf) if infinity[1] == "-" else Number("infinity", math.inf)
    if rational := _RATIONAL.fullmatch(text):
        sign, top, percent, bottom = rational.groups()
        if divisor := exact(bottom or ("100" if percent else "1")):
            shown = sign + top + ("/100" if percent else f"/{bottom}" if bottom else "")
            return Number(shown, exact(sign + top) / divisor)
    from grader.marking.maths.grammar import parse

    return _worked_out(parse(text), budget)


def _worked_out(tree: Node, budget: Budget) -> Number:
    if tree.names:
        raise MathsError(
            f"{quoted(min(tree.names))} isn't a number; give just the number, like 0.25 or ln(2)."
        )
    from grader.marking.maths.constants import approximate

    value, digits = approximate(tree, budget)
    shown = show(tree)
    return Number(shown if re.fullmatch(f"-?{DECIMAL}", shown) else f"{shown} = {digits}", value, tree)


def is_within(answer: Number, key: Number, tolerance: Tolerance, budget: Budget) -> bool:
    if isinstance(answer.value, float) or isinstance(key.value, float):
        return answer.value == key.value
    slack = tolerance.absolute + tolerance.relative * abs(key.value) - abs(answer.value - key.value)
    doubt = (abs(answer.value) + abs(key.value)) * (1 + tolerance.relative) / 2**60
    if abs(slack) > doubt or not (answer.tree or key.tree):
        return slack >= 0
    from grader.marking.maths.constants import is_within_exactly

    ends = (answer.tree or answer.value, key.tree or key.value)
    return is_within_exactly(*ends, tolerance.absolute, tolerance.relative, budget)
