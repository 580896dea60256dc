"""The one comparison of a result with what was expected."""

import math
import struct
from fractions import Fraction
from typing import Any, NamedTuple

from grader.sandbox.wire import Yielded, plain

RELATIVE = 1e-5
ABSOLUTE = 1e-6
FLOAT32_SLACK = 5
"""How much wider the default is for a result that float32 holds exactly, and so most likely computed."""

_FLOAT64_NOISE = 1e-9
NUMBERS = (int, float, Fraction, complex)
_FLOAT32 = struct.Struct("f")


class Tolerance(NamedTuple):
    absolute: float
    relative: float

    @classmethod
    def parse(cls, text: str | None) -> "Tolerance | None":
        """`0.001` is absolute and `1%` relative. None stands for the default."""
        if text is None:
            return None
        return cls(0, float(text[:-1]) / 100) if text.endswith("%") else cls(float(text), 0)


class Difference(NamedTuple):
    path: tuple[Any, ...]
    actual: Any
    expected: Any


def difference(actual: Any, expected: Any, tolerance: Tolerance | None = None) -> Difference | None:
    """The first place where two plain values disagree. Lists and tuples are alike."""
    if isinstance(expected, NUMBERS):
        same = isinstance(actual, NUMBERS) and _close(actual, expected, tolerance)
    elif isinstance(expected, list | tuple):
        if same := isinstance(actual, list | tuple) and len(actual) == len(expected):
            return _first(zip(range(len(actual)), actual, expected, strict=True), tolerance)
    elif isinstance(expected, Yielded):
        if same := isinstance(actual, Yielded):
            return difference(actual.items, expected.items, tolerance)
    elif isinstance(expected, dict):
        if same := isinstance(actual, dict) and actual.keys() == expected.keys():
            return _first(((key, actual[key], value) for key, value in expected.items()), tolerance)
    elif isinstance(expected, set | frozenset):
        same = isinstance(actual, set | frozenset) and (
            actual == expected or _close_sets(actual - expected, expected - actual, tolerance)
        )
    else:
        same = type(actual) is type(expected) and actual == expected
    return None if same else Difference((), actual, expected)


def _first(entries: Any, tolerance: Tolerance | None) -> Difference | None:
    for key, actual, expected in entries:
        if type(actual) is type(expected) is float and -1e-12 < actual - expected < 1e-12 and not tolerance:
            continue
        if found := difference(actual, expected, tolerance):
            return found._replace(path=(key, *found.path))
    return None


def _close_sets(actual: Any, expected: Any, tolerance: Tolerance | None) -> bool:
    try:
        return difference(sorted(actual), sorted(expected), tolerance) is None
    except TypeError:
        return False


def _close(actual: Any, expected: Any, tolerance: Tolerance | None) -> bool:
    if actual == expected:
        return True
    try:
        gap, size = abs(actual - expected), abs(expected)
        if not math.isfinite(gap):
            return False
        if tolerance:
            return bool(gap <= max(tolerance.absolute, tolerance.relative * size) * (1 + 1e-9))
    except OverflowError:  # an integer too large for a float
        return False
    if isinstance(expected, int) and not isinstance(actual, complex) and actual % 1 == 0:
        return False  # counts and positions are exact, however large
    allowed = max(ABSOLUTE, RELATIVE * size)
    if gap <= _FLOAT64_NOISE or not isinstance(actual, float):
        return bool(gap <= allowed)
    in_float32 = abs(actual) < 3e38 and _FLOAT32.unpack(_FLOAT32.pack(actual))[0] == actual
    if in_float32:
        return bool(gap <= allowed * (FLOAT32_SLACK if actual != round(actual, 4) else 1))
    # A tolerance alone lets 21.5850 pass for 21.58496. But a short decimal may be more exact than the
    # reference is, and any large float may look rounded.
    if actual == round(actual, 4):
        return bool(gap <= (ABSOLUTE if size < 1e6 else allowed))
    return bool(gap <= allowed) and not (size < 1e3 and actual == round(actual, 6))


def leaves(value: Any) -> list[Any]:
    """Everything in a value that isn't itself a collection."""
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=repr)]
    if isinstance(value, list | tuple | set | frozenset):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


class like:
    """`assert student.softmax(x) == like(reference.softmax(x))`: the comparison that YAML cases use."""

    __array_ufunc__ = None  # makes an array on the left hand the whole comparison over

    def __init__(self, expected: Any, tolerance: str | float | None = None) -> None:
        self.expected = plain(expected)
        self.tolerance = Tolerance.parse(None if tolerance is None else str(tolerance))

    def __eq__(self, actual: object) -> bool:
        return difference(plain(actual), self.expected, self.tolerance) is None

    def __repr__(self) -> str:
        return f"like({self.expected!r:.500})"
