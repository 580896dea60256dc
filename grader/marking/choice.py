"""Reads and marks answers that are picked from a list: one, several, an order, or true or false."""

import re
import string
import unicodedata
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from grader.course.yamlfile import read_yaml
from grader.errors import UserError
from grader.results import ZERO

_SEPARATOR = re.compile(r"[\s,;<>→+&/]|->|(?:and|then)\b", re.IGNORECASE)
_LABEL = re.compile(r"\(?(\w+)[.):]?")
_TRUTH = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "on", "right", "correct"), 0),
    **dict.fromkeys(("false", "f", "no", "n", "0", "off", "wrong", "incorrect"), 1),
}


class Unreadable(ValueError):
    """The answer names no option for sure. The message says what to type."""


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFC", text).replace("−", "-").replace("’", "'").replace("`", "")
    return " ".join(text.split()).removesuffix(".") or text.strip()


@dataclass(frozen=True)
class Options:
    """Texts in the order shown. No label is also an option's text, so neither is taken for the other."""

    texts: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()

    @classmethod
    def labelled(cls, texts: Sequence[str]) -> "Options":
        taken = {_plain(text).casefold().strip("():") for text in texts}
        letters = list(string.ascii_lowercase)
        numbers = [str(number) for number in range(1, 2 * len(texts) + 1)]
        free = [label for label in letters + numbers if label not in taken]
        runs = [labels[: len(texts)] for labels in (letters, numbers, free)]
        return cls(tuple(texts), next(tuple(r) for r in runs if len(r) == len(texts) and taken.isdisjoint(r)))

    def one(self, typed: str) -> int:
        """The position that a label, a text, or both together as they were shown, stand for."""
        text = _plain(typed)
        if self == TRUE_FALSE:
            if (truth := _TRUTH.get(text.casefold().strip("!()"))) is None:
                raise Unreadable("Type true or false.")
            return truth
        for start in (text, _plain(text.strip("[]\"'"))):
            position, length = self._at_start(start)
            rest = start[length:].strip()
            if length and (not rest or rest.casefold() == _plain(self.texts[position]).casefold()):
                return position
        raise Unreadable(f"Give one of {', '.join(self.labels) or 'the choices'}, or the text of a choice.")

    def several(self, typed: str) -> list[int]:
        """Positions, from one line, one line for each, or a list in brackets."""
        picks = self._listed(typed.strip())
        if len(set(picks)) < len(picks):
            raise Unreadable("Give each one only once.")
        return picks

    def order(self, typed: str) -> list[int]:
        picks = self.several(typed)
        if len(picks) < len(self.texts):
            raise Unreadable(f"Put all {len(self.texts)} in order; that is only {len(picks)}.")
        return picks

    def _listed(self, typed: str) -> list[int]:
        if "\n" in typed:
            return [self.one(line) for line in typed.splitlines() if line.strip()]
        if not (typed.startswith("[") and typed.endswith("]")):
            with suppress(Unreadable):
                return [self.one(typed)]
            return self._in_line(_plain(typed))
        with suppress(Unreadable):  # the options themselves may be lists
            return self._in_line(_plain(typed))
        with suppress(Unreadable, UserError):
            items = read_yaml(typed.encode(errors="replace"), tuple[str, ...], "").value
            if items:
                return [self.one(item) for item in items]
        return self._in_line(_plain(typed[1:-1]))

    def _in_line(self, text: str) -> list[int]:
        picks: list[int] = []
        rest = text
        while rest and len(picks) <= len(self.texts):
            position, length = self._at_start(rest)
            if length:
                picks.append(position)
            elif separator := _SEPARATOR.match(rest):
                length = separator.end()
            elif text.isalpha() and set(text.casefold()) <= set(self.labels):
                return [self.labels.index(letter) for letter in text.casefold()]
            else:
                picks = []
                break
            rest = rest[length:].lstrip()
        if not picks:
            raise Unreadable(f"Give a list such as {' '.join(self.labels[:2])}, or the texts with commas.")
        return picks

    def _at_start(self, text: str) -> tuple[int, int]:
        """The option that the text starts with, and how many characters say so; 0 where none does."""

        def ends_at(end: int) -> bool:
            return end == len(text) or bool(
                _SEPARATOR.fullmatch(text[end : end + 1]) or text[end:][:2] == "->"
            )

        found = sorted(
            (len(option), text.startswith(option), position)
            for position, option in enumerate(map(_plain, self.texts))
            if text[: len(option)].casefold() == option.casefold() and ends_at(len(option))
        )
        if found:
            tied = len(found) > 1 and found[-1][:2] == found[-2][:2]
            return found[-1][2], 0 if tied else found[-1][0]
        if (label := _LABEL.match(text)) and label[1].casefold() in self.labels and ends_at(label.end()):
            return self.labels.index(label[1].casefold()), label.end()
        return 0, 0


TRUE_FALSE = Options(("True", "False"), ("t", "f"))


def selection_credit(picked: Collection[str], right: Collection[str], options: int) -> Fraction:
    """The share of right options picked less the share of wrong ones, so that picking all earns nothing."""
    hits = sum(text in right for text in picked)
    misses = Fraction(len(picked) - hits, options - len(right) or 1)
    return max(ZERO, Fraction(hits, len(right)) - misses)


def order_credit(given: Sequence[str], right: Sequence[str]) -> Fraction:
    """The share of pairs in order less the share out of order, so that one slip costs little."""
    pairs = [1 if a < b else -1 for a, b in combinations(map(right.index, given), 2)]
    return max(ZERO, Fraction(sum(pairs), len(pairs)))
