"""Recognises a mistake from how code behaves on public inputs, or says nothing."""

import math
from collections.abc import Sequence
from typing import Any

from grader.checking.cases import Case, Failure
from grader.checking.compare import ABSOLUTE, Tolerance, difference, leaves
from grader.checking.key import Footprint, Seen
from grader.results import Verdict

BUILT_IN = {
    "untouched-starter": "Replace the placeholder with code that works out the result.",
    "prints-instead-of-returns": "It prints but returns nothing. Hand the result back with `return`.",
    "changes-argument": "The caller still needs its data as it was. Leave it alone and build a new value.",
    "rounded": "That is rounded. Return the full value, and round only what you print.",
}
# The same slip is an exception in plain Python and a NaN or an infinity in NumPy and JavaScript.
BREAKS = "breaks"
_NUMERIC_ERRORS = {
    "ArithmeticError",
    "FloatingPointError",
    "OverflowError",
    "ValueError",
    "ZeroDivisionError",
}


def observe(case: Case, failure: Failure | None) -> Seen:
    if failure is None:
        return Seen(True)
    reply, named = failure.reply, getattr(failure.error, "mistake", None)
    if reply.raised:
        numeric = reply.raised.base in _NUMERIC_ERRORS and not case.call.raises
        return Seen(False, BREAKS if numeric else reply.raised.base, None, named)
    if failure.verdict is not Verdict.WRONG:
        return Seen(False, failure.verdict)
    if reply.value is None and reply.output and (case.expected is not None or case.judge):
        named = "prints-instead-of-returns"
    strange = [leaf for leaf in leaves(reply.value) if isinstance(leaf, float) and not math.isfinite(leaf)]
    infinite = strange and any(leaf in (math.inf, -math.inf) for leaf in leaves(case.expected))
    if any(math.isnan(leaf) or not infinite for leaf in strange):
        return Seen(False, BREAKS, None, named)
    return Seen(False, "", reply.value if reply.changed is None else [reply.value, reply.changed], named)


def recognise(
    cases: Sequence[Case], seen: Sequence[Seen], footprints: Sequence[Footprint]
) -> tuple[str, list[int]] | None:
    """A mistake's id and the cases that show it. Every failed case has to be accounted for."""
    failed = [index for index, entry in enumerate(seen) if not entry.passed]
    named = {seen[index].named for index in failed} - {None}
    for name in ("prints-instead-of-returns", "changes-argument"):
        if name in named:
            return name, [index for index in failed if seen[index].named == name]
    shared = [[i for i in failed if _alike(seen[i], footprint.seen[i], cases[i])] for footprint in footprints]
    unexplained = set(failed).difference(*shared)
    fits = sorted(
        (-len(common), sum(not entry.passed for entry in footprint.seen), footprint.id, common)
        for footprint, common in zip(footprints, shared, strict=True)
        if common and not unexplained and not _contradicts(seen, footprint) and _leads(seen, failed, common)
    )
    if fits and len({fit[2] for fit in fits if fit[:2] == fits[0][:2]}) == 1:
        return fits[0][2:]
    values = [index for index in failed if index in unexplained or not seen[index].symptom]
    passed = [case for case, entry in zip(cases, seen, strict=True) if entry.passed]
    for places in range(7) if values else ():
        # Code that rounds can't have passed a case whose answer has more places.
        if all(_is_rounded(seen[index], cases[index], places) for index in values) and all(
            _has_places(case.expected, places, 2e-5, ABSOLUTE) for case in passed
        ):
            return "rounded", values
    return None


def _alike(mine: Seen, theirs: Seen, case: Case) -> bool:
    if theirs.passed or mine.symptom != theirs.symptom or mine.named != theirs.named:
        return False
    return bool(mine.symptom or mine.named) or not difference(
        mine.value, theirs.value, case.tolerance or _ALIKE
    )


_ALIKE = Tolerance(2e-6, 5e-5)


def _contradicts(seen: Sequence[Seen], footprint: Footprint) -> bool:
    """Whether the code is right where the mistake never is. Where numbers break down varies by library."""
    pairs = zip(seen, footprint.seen, strict=True)
    return any(mine.passed and not theirs.passed and theirs.symptom != BREAKS for mine, theirs in pairs)


def _leads(seen: Sequence[Seen], failed: list[int], common: list[int]) -> bool:
    """A second mistake may break some cases, but wrong values that differ from this one's rule it out."""
    others = [index for index in failed if index not in common]
    return len(others) <= len(common) or all(seen[index].symptom for index in others)


def _is_rounded(seen: Seen, case: Case, places: int) -> bool:
    half = 0.5001 * 10**-places
    if seen.symptom or case.judge or difference(seen.value, case.expected, Tolerance(half, 0)):
        return False
    return _has_places(seen.value, places, 2e-7, 0)


def _has_places(value: Any, places: int, relative: float, absolute: float) -> bool:
    numbers = [leaf for leaf in leaves(value) if isinstance(leaf, float) and math.isfinite(leaf)]
    return all(math.isclose(x, round(x, places), rel_tol=relative, abs_tol=absolute) for x in numbers)
