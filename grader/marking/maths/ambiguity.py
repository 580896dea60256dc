"""Spots notation that people mean in two ways, so that it is asked again and never costs a mark."""

import re
from collections.abc import Callable, Collection

from grader.marking.maths.digits import THOUSANDS_OR_DECIMAL
from grader.marking.maths.showing import show
from grader.marking.maths.syntax import MathsError, Node

_RUN = r"(?:[\w.]|\([^()]*\))"
_REGROUPINGS = (
    (rf"/ ?({_RUN}+(?:\^[\w.]+)?)", r"/(\1)"),  # 1/2a
    (rf"(\^|√|sqrt ) ?(-?{_RUN}+)", r"\1(\2)"),  # e^2x, √2x
    (r"\b(ln|log|exp|sin|cos|tan) ?([\w.]+ ?(?:[/*] ?[\w.]+|\([^()]*\)))", r"\1(\2)"),  # ln 1/p
)


def refuse_if_unclear(text: str, names: Collection[str], is_right: Callable[[Node], bool]) -> None:
    """For an answer that is wrong as it was read: raises MathsError if it may be meant otherwise."""
    from grader.marking.maths.grammar import parse

    tree = parse(text, names)
    if (comma := THOUSANDS_OR_DECIMAL.search(text)) and any(
        n.text == comma[1] + comma[2] for n in tree.walk()
    ):
        raise MathsError(comma.expand(r'"\1,\2" can be read in two ways; write \1\2 or \1.\2.'))
    for pattern, regrouped in _REGROUPINGS:
        try:
            other = (
                parse(rewritten, names) if (rewritten := re.sub(pattern, regrouped, text)) != text else tree
            )
            unclear = other != tree and is_right(other)
        except MathsError:
            continue
        if unclear:
            raise MathsError(f"That reads as {show(tree)}, but could be meant otherwise; add brackets.")
