"""Marks a typed list of numbers, with credit for each entry."""

import re
from collections.abc import Sequence
from fractions import Fraction

from grader.marking.mark import Mark
from grader.marking.maths.budget import Budget
from grader.marking.maths.numbers import (
    Number,
    is_within,
    read_key,
    read_number,
    read_tolerance,
    refuse_if_unclear,
)
from grader.marking.maths.spelling import plain, unlabelled
from grader.marking.maths.syntax import FUNCTIONS, MathsError, quoted
from grader.results import Verdict

# A space separates entries unless it is beside an operator or after a function. `1 -2` is two entries.
_SPACE = r"(?<![-+*/^=√]) (?![*/^%=!]|[-+] )"
_SEPARATORS = (";", r", |(?<![0-9]),|,(?![0-9])", ",", _SPACE, f"[,;]|{_SPACE}")
"""From the clearest to the loosest. The earlier ones leave decimal commas alone."""


def mark_numbers(typed: str, keys: Sequence[str], tolerance: str | None = None, ordered: bool = True) -> Mark:
    """A list of the wrong length is asked again. Raises MathsError for a bad key or tolerance."""
    if not keys:
        raise MathsError("the key is an empty list; give at least one number")
    expected, allowed, budget = [read_key(key) for key in keys], read_tolerance(tolerance), Budget()
    if not typed.strip():
        return Mark(Verdict.MISSING)
    open_to = [[place] if ordered else range(len(keys)) for place in range(len(keys))]
    try:
        answers = _read_list(typed, len(keys), budget)
        fits = [
            [key for key in candidates if is_within(answer, expected[key], allowed, budget)]
            for answer, candidates in zip(answers, open_to, strict=True)
        ]
        wrong = _unmatched(fits)
        for place in wrong:
            refuse_if_unclear(answers[place], [expected[key] for key in open_to[place]], allowed, budget)
    except MathsError as error:
        return Mark(Verdict.INVALID, message=str(error))
    shown = ", ".join(answer.shown for answer in answers)
    if not wrong:
        return Mark(Verdict.PASSED, Fraction(1), read_as=shown)
    right = len(keys) - len(wrong)
    places = ("entries " if wrong[1:] else "entry ") + ", ".join(str(place + 1) for place in wrong)
    message = f"{right} of {len(keys)} right; check {places}."
    return Mark(Verdict.WRONG, Fraction(right, len(keys)), message if right else "", shown)


def _read_list(typed: str, count: int, budget: Budget) -> list[Number]:
    text = _unwrapped(unlabelled(plain(typed)))
    text = re.sub(r",? and ", "; " if ";" in text else ", " if re.search(r"[^0-9],|, ", text) else " ", text)
    splits = [_split(text, separator) for separator in _SEPARATORS]
    # Where the writer has plainly separated the entries, a comma inside one is never a separator as well.
    if re.search(r"[0-9],[0-9]", text) and not re.search(r"\.[0-9]", text):
        clear = next((split for split in (splits[0], splits[1], splits[3]) if len(split) > 1), None)
        splits = [clear] if clear and all(entry.count(",") < 2 for entry in clear) else splits
    problems = []
    for entries in (split for split in splits if len(split) == count):
        try:
            return [_read_entry(entry, budget) for entry in entries]
        except MathsError as error:
            problems.append(error)
    if problems:
        raise problems[0]
    found = len(next((split for split in splits if len(split) > 1), splits[0]))
    raise MathsError(f"Give {count} number{'s' * (count > 1)}, separated by commas; that reads as {found}.")


def _read_entry(entry: str, budget: Budget) -> Number:
    try:
        return read_number(entry, budget)
    except MathsError as error:
        raise MathsError(f"In {quoted(entry)}: {error}") from None


def _masked(text: str) -> str:
    """The text with all that is inside brackets blanked out."""
    depth, kept = 0, []
    for character in text:
        depth -= character in ")]}"
        kept.append("#" if depth else character)
        depth += character in "([{"
    return "".join(kept)


def _unwrapped(text: str) -> str:
    """Drops the brackets around a whole list, as in `tensor([1, 2])`."""
    while wrapper := re.fullmatch(r"(?:array|tensor)? ?[(\[{](#*)[)\]}]", _masked(text)):
        text = text[wrapper.start(1) : wrapper.end(1)].strip()
    return text


def _split(text: str, separator: str) -> list[str]:
    entries, start = [], 0
    for cut in re.finditer(separator, _masked(text)):
        entry = text[start : cut.start()]
        function = re.search(r"([A-Za-z]+)[0-9_]*$", entry[-20:])
        if cut[0] != " " or not function or function[1] not in FUNCTIONS:
            entries.append(entry)
            start = cut.end()
    return [entry.strip(" ,") for entry in (*entries, text[start:]) if entry.strip(" ,")]


def _unmatched(fits: list[list[int]]) -> list[int]:
    """The entries left over when as many as possible are each paired with a key that they fit."""
    holder: dict[int, int] = {}

    def pair(entry: int, tried: set[int]) -> bool:
        for key in sorted(fits[entry], key=lambda key: key in holder):
            if key not in tried:
                tried.add(key)
                if key not in holder or pair(holder[key], tried):
                    holder[key] = entry
                    return True
        return False

    return [entry for entry in range(len(fits)) if not pair(entry, set())]
