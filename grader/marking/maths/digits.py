"""Reads the digits of one number, with whichever separators its writer uses."""

import re
from fractions import Fraction

from grader.marking.maths.syntax import MathsError, quoted

MAX_EXPONENT = 5000

_EXPONENT = r"(?:[eE][-+]?[0-9]+)?"
DECIMAL = rf"(?:[0-9]+\.?[0-9]*|\.[0-9]+){_EXPONENT}"
SEPARATED = (
    rf"(?:[1-9][0-9]{{0,2}}(?: [0-9]{{3}})+(?![0-9])|[0-9]+|(?=\.[0-9]))(?:[.,'][0-9]+)*\.?{_EXPONENT}"
)
"""A number that may hold a decimal comma or groups of thousands."""


def as_decimal(digits: str) -> str:
    """`1,234.5`, `1.234,5` and `1 234,5` all give `1234.5`. `1,234` is taken for thousands."""
    if re.fullmatch(DECIMAL, digits):
        return digits
    for group, point in ((",", "."), (" ", ".,"), ("'", "."), (".", ",")):
        if re.fullmatch(rf"[1-9][0-9]{{0,2}}([{group}][0-9]{{3}})+([{point}][0-9]+)?{_EXPONENT}", digits):
            return digits.replace(group, "").replace(",", ".")
    if re.fullmatch(DECIMAL, pointed := digits.replace(",", ".")):
        return pointed
    raise MathsError(f"{quoted(digits)} isn't one number; write it like 1234.5.")


def exact(decimal: str) -> Fraction:
    if abs(int(decimal.lower().partition("e")[2] or 0)) > MAX_EXPONENT:
        raise MathsError(f"The exponent of {quoted(decimal)} is too large; the limit is {MAX_EXPONENT}.")
    return Fraction(decimal)
