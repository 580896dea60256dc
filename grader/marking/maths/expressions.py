"""Marks a typed expression against its key."""

from collections.abc import Mapping, Sequence

from grader.marking.mark import Mark
from grader.results import Verdict


def mark_expression(
    typed: str, key: str, variables: Mapping[str, str] = {}, forbid: Sequence[str] = ()
) -> Mark:
    """`variables` gives domains by name. Raises MathsError for a fault in anything but `typed`."""
    from grader.marking.maths.key import ExpressionKey

    expected = ExpressionKey(key, variables, forbid)
    return expected.mark(typed) if typed.strip() else Mark(Verdict.MISSING)


def warm_up() -> None:
    """Loads what marking needs. Safe to call from a background thread while the student reads."""
    mark_expression("ln(1/p)", "-ln(p)")
