"""Compares headings and people's names however they are cased, accented, punctuated or ordered."""

import os
import re
import unicodedata


def words(text: str) -> list[str]:
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold()))


def squashed(text: str) -> str:
    """`Student ID`, `student_id` and `StudentID` are one heading."""
    return "".join(words(text))


def name_key(name: str) -> str:
    """`Núñez, José` and `Jose Nunez` are one name."""
    return " ".join(sorted(words(name)))


def shared_start(names: list[str]) -> str:
    return os.path.commonprefix(names)  # noqa: RUF071 - names, not paths


def without_prefix(text: str, shared: str, separator: str) -> list[str]:
    """What is left of `text` after each separator in the start that all names share, longest first."""
    return [text[end:] for end, letter in enumerate(shared, 1) if letter == separator and text[end:]]


def holds_name(text: str, name: str) -> bool:
    return set(words(name)) <= set(words(text))


def shares_a_word(text: str, name: str) -> bool:
    """Also where `text` runs its words together, as Canvas's `doejane` does."""
    letters = squashed(text)
    return any(word in letters for word in words(name))
