"""Values and calls in a few words, never cut so short that the difference is hidden."""

from collections.abc import Iterable
from itertools import islice
from typing import Any
from unicodedata import normalize

from grader.checking.compare import NUMBERS, Difference
from grader.course.calls import Call
from grader.sandbox.wire import Yielded

EXACT = 17
_MOST_ITEMS = 12
_MOST_CHARACTERS = 200


def show(value: Any, digits: int = 4, room: int = _MOST_ITEMS) -> str:
    def join(parts: Iterable[str]) -> str:
        more = f", ... {len(value):,} in all" if len(value) > room else ""
        return ", ".join(islice(parts, room)) + more

    def inner(item: Any) -> str:
        return show(item, digits, room * 2 // 3)

    if isinstance(value, float):
        short = f"{value:.{digits}f}".rstrip("0").rstrip(".")
        if digits == EXACT:
            return repr(value)
        return short if 0.001 <= abs(value) < 1e15 else f"{value + 0.0:.{digits}g}"
    if isinstance(value, list):
        return f"[{join(map(inner, value))}]"
    if isinstance(value, Yielded):
        return f"a generator of {show(value.items, digits, room)}"
    if isinstance(value, tuple):
        return f"({join(map(inner, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return f"{{{join(f'{inner(key)}: {inner(item)}' for key, item in value.items())}}}"
    if isinstance(value, set | frozenset) and value:
        return f"{{{join(sorted(map(inner, value)))}}}"
    if isinstance(value, int) and value.bit_length() > 600:
        return f"<an integer of {value.bit_length():,} bits>"
    text = repr(value)
    return text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]}..."


def show_call(call: Call, name: str = "", room: int = _MOST_ITEMS) -> str:
    """`name` is what the student calls the function."""
    if call.text:
        return (name or call.function) + call.text.removeprefix(call.function)
    parts = [show(value, EXACT, room) for value in call.args]
    parts += [f"{key}={show(value, EXACT, room)}" for key, value in call.kwargs.items()]
    return f"{name or call.function}({', '.join(parts)})"


def show_mismatch(actual: Any, expected: Any, found: Difference) -> str:
    """Gives "X, expected Y", then points at the difference if that doesn't show it."""
    got, wanted = found.actual, found.expected
    digits = next((n for n in (4, 6, 9) if show(got, n) != show(wanted, n)), EXACT)
    text = f"{show(actual, digits)}, expected {show(expected, digits)}"
    where = "".join(f"[{show(key)}]" for key in found.path)
    if found.path and (len(text) > 70 or "..." in text):
        text += f". At {where} it has {show(got, digits)}, not {show(wanted, digits)}"
    if _kind(got) != _kind(wanted):
        return text if got is None or wanted is None else f"{text} ({_kind(wanted)}, not {_kind(got)})"
    if isinstance(wanted, str) and normalize("NFKC", got) == normalize("NFKC", wanted):
        return f"{text}. They look alike, but are {got[:40]!a} and {wanted[:40]!a}"
    if isinstance(wanted, list | tuple):
        return f"{text} ({len(wanted):,} {'entry' if len(wanted) == 1 else 'entries'}, not {len(got):,})"
    if isinstance(wanted, dict | set | frozenset):
        lacking, extra = set(wanted) - set(got), set(got) - set(wanted)
        return f"{text} ({f'it lacks {show(lacking)}' if lacking else f'it should not have {show(extra)}'})"
    if isinstance(wanted, str) and len(wanted) > 40:
        at = next(
            (i for i, (a, b) in enumerate(zip(got, wanted, strict=False)) if a != b),
            min(len(got), len(wanted)),
        )
        return f"{text}. From position {at} it has {got[at : at + 20]!r}, not {wanted[at : at + 20]!r}"
    return text


def _kind(value: Any) -> str:
    if value is None:
        return "None"
    for kinds, name in (
        (bool, "bool"),
        (NUMBERS, "number"),
        ((list, tuple), "list"),
        ((set, frozenset), "set"),
        (str, "string"),
    ):
        if isinstance(value, kinds):
            return f"a {name}"
    return f"a {getattr(value, 'kind', type(value).__name__)}"
