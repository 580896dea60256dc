"""Marks a typed number against its key and tolerance."""

import decimal
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from grader.marking.mark import Mark
from grader.marking.maths.ambiguity import refuse_unclear_comma, refuse_unclear_grouping
from grader.marking.maths.budget import Budget
from grader.marking.maths.digits import DECIMAL, SEPARATED, as_decimal, exact
from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.syntax import MathsError, Node, quoted
from grader.results import Verdict

_RATIONAL = re.compile(rf"([-+]?) ?({SEPARATED})(?: ?(%)| ?/ ?({DECIMAL}))?")
_INFINITY = re.compile(r"([-+]?) ?(?:inf|infinity|oo)", re.IGNORECASE)
_X_FOR_TIMES = re.compile(r"(?<=[0-9)]) ?[xX] ?(?=[0-9(])")


@dataclass(frozen=True)
class Number:
    text: str
    shown: str
    value: Fraction | float
    """Exact for a plain decimal or fraction, infinite for infinity, and otherwise good to 64 bits."""
    tree: Node | None = None
    """What to work out, where `value` isn't exact."""


@dataclass(frozen=True)
class Tolerance:
    absolute: Fraction = Fraction(0)
    relative: Fraction = Fraction(0)


_ROUNDING = Tolerance(relative=Fraction(1, 200))


def mark_number(typed: str, key: str, tolerance: str | None = None) -> Mark:
    """`tolerance` is absolute, or relative like `1%`. Raises MathsError for a bad key or tolerance."""
    expected, allowed, budget = read_key(key), read_tolerance(tolerance), Budget()
    if not typed.strip():
        return Mark(Verdict.MISSING)
    try:
        answer = read_number(plain(typed), budget)
        if is_within(answer, expected, allowed, budget):
            return Mark(Verdict.PASSED, Fraction(1), read_as=answer.shown)
        refuse_if_unclear(answer, [expected], allowed, budget)
        rounded = not tolerance and "." in answer.text and is_within(answer, expected, _ROUNDING, budget)
    except MathsError as error:
        return Mark(Verdict.INVALID, message=str(error))
    message = "Close, but the exact value is wanted." if rounded else ""
    return Mark(Verdict.WRONG, message=message, read_as=answer.shown)


def read_key(key: str) -> Number:
    try:
        return read_number(plain(key), Budget())
    except MathsError as error:
        raise MathsError(f"can't read the key {quoted(key)}. {error}") from None


def read_tolerance(tolerance: str | None) -> Tolerance:
    if tolerance is None:
        return Tolerance()
    try:
        size = read_number(plain(tolerance).removeprefix("±").strip(), Budget())
        if isinstance(size.value, Fraction) and size.value >= 0:
            # Rounded to decimal digits, so that 10^-3 is as exact as 0.001.
            digits = decimal.Context(prec=50).divide(*size.value.as_integer_ratio())
            amount = Fraction(digits) if size.tree else size.value
            return Tolerance(relative=amount) if size.text.endswith("%") else Tolerance(absolute=amount)
    except MathsError:
        pass
    raise MathsError(f"can't read the tolerance {quoted(tolerance)}; write it like 0.001, or like 1%")


def read_number(text: str, budget: Budget) -> Number:
    """Reads plain text. A decimal, fraction or percentage needs neither the grammar nor sympy."""
    text = _X_FOR_TIMES.sub("*", unlabelled(text))
    if infinity := _INFINITY.fullmatch(text):
        sign = infinity[1].strip("+")
        return Number(text, sign + "infinity", -math.inf if sign else math.inf)
    if rational := _RATIONAL.fullmatch(text):
        top, bottom = rational[1] + as_decimal(rational[2]), "100" if rational[3] else rational[4]
        if divisor := exact(bottom or "1"):
            return Number(text, f"{top}/{bottom}" if bottom else top, exact(top) / divisor)
    from grader.marking.maths.grammar import parse

    return _worked_out(parse(text), text, budget)


def _worked_out(tree: Node, text: str, budget: Budget) -> Number:
    if tree.names:
        raise MathsError(f"{quoted(min(tree.names))} isn't a number; give just the number, like 0.25 or 1/4.")
    from grader.marking.maths.constants import approximate

    value, digits = approximate(tree, budget)
    shown = show(tree)
    return Number(text, shown if shown == digits else f"{shown} = {digits}", value, tree)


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


def refuse_if_unclear(answer: Number, keys: Sequence[Number], tolerance: Tolerance, budget: Budget) -> None:
    """Raises MathsError if a wrong `answer` may have been meant as one of `keys`."""

    def is_right(tree: Node) -> bool:
        other = _worked_out(tree, answer.text, budget)
        return any(is_within(other, key, tolerance, budget) for key in keys)

    refuse_unclear_comma(answer.text, answer.shown)
    if answer.tree:
        refuse_unclear_grouping(answer.text, (), is_right)
