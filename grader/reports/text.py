"""Makes other people's text safe to print, and points short enough to read."""

import re
from typing import SupportsFloat

# Control characters, the marks that reorder text, and halves of surrogate pairs.
_UNSAFE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """Spells out anything that a terminal would obey. Keeps newlines and tabs."""
    return re.sub(_UNSAFE, lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def show_points(points: SupportsFloat) -> str:
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def out_of(score: SupportsFloat, max_score: SupportsFloat) -> str:
    return f"{show_points(score)}/{show_points(max_score)}"
