"""Spots notation that people mean in two ways, so that it is asked again and never costs a mark."""

import re
from collections.abc import Callable, Collection

from grader.marking.maths.showing import show
from grader.marking.maths.syntax import MathsError, Node

_THOUSANDS_OR_DECIMAL = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9]|[.,][0-9])")

_RUN = r"(?:[\w.]|\([^()]*\))"
_OTHER_READINGS = (
    (rf"/ ?({_RUN}+(?:\^[\w.]+)?)", r"/(\1)"),  # 1/2a
    (rf"(\^|√|sqrt ) ?(-?{_RUN}+)", r"\1(\2)"),  # e^2x, √2x
    (r"\b(ln|log|exp|sin|cos|tan) ?([\w.]++ ?(?:[/*] ?[\w.]+|\([^()]*\)))", r"\1(\2)"),  # ln 1/p
    (r"(?<![A-Za-z])a(sin|cos|tan)", r"a \1"),  # asin x, where a is a variable
    (r"([0-9])e([-+])", r"\1*e\2"),  # 2e-1
)


def refuse_unclear_comma(text: str, read_as: str) -> None:
    """For an answer that is wrong as it was read: raises MathsError if `1,234` may have meant 1.234."""
    for comma in _THOUSANDS_OR_DECIMAL.finditer(text):
        if comma[1] + comma[2] in read_as:
            raise MathsError(comma.expand(r'"\1,\2" can be read in two ways; write \1\2 or \1.\2.'))


def refuse_unclear_grouping(text: str, names: Collection[str], is_right: Callable[[Node], bool]) -> None:
    """For an answer that is wrong as it was read: raises MathsError if another reading is right."""
    from grader.marking.maths.grammar import parse

    tree = parse(text, names)
    for rewritten in {re.sub(pattern, meant, text): None for pattern, meant in _OTHER_READINGS}:
        try:
            unclear = rewritten != text and (other := parse(rewritten, names)) != tree and is_right(other)
        except MathsError:
            continue
        if unclear:
            raise MathsError(f"That reads as {show(tree)}, but could be meant otherwise; add brackets or *.")
