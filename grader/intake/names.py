"""Compares headings and people's names however they are cased, accented, punctuated or ordered."""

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


def holds_name(text: str, name: str) -> bool:
    return set(words(name)) <= set(words(text))
