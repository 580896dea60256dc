"""Marks a typed expression against its key."""

from collections.abc import Collection, Mapping, Sequence

from grader.marking.mark import Mark
from grader.marking.maths.showing import show
from grader.marking.maths.spelling import plain, unlabelled
from grader.results import Verdict


def mark_expression(
    typed: str, key: str, variables: Mapping[str, str] = {}, forbid: Sequence[str] = ()
) -> Mark:
    """`variables` gives domains by name. Raises MathsError for a fault in anything but `typed`."""
    from grader.marking.maths.key import ExpressionKey

    expected = ExpressionKey(key, variables, forbid)
    return expected.mark(typed) if typed.strip() else Mark(Verdict.MISSING)


def read_expression(typed: str, variables: Collection[str] = ()) -> str:
    """How `typed` reads where there is no key to say which names belong. Raises MathsError with the fix."""
    from grader.marking.maths.grammar import parse

    return show(parse(unlabelled(plain(typed)), set(map(plain, variables)), is_key=True))


def warm_up() -> None:
    """Loads what marking needs. Safe to call from a background thread while the student reads."""
    mark_expression("ln(1/p)", "-ln(p)")
