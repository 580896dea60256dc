"""The error that a user can act on, and the wording that such errors share."""

from collections.abc import Iterable


class UserError(Exception):
    """Bad input or an unfit machine. Each problem gives the place and the fix; commands exit with 2."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this may be a misspelling of."""
    import difflib

    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower()[:200], by_lower, n=1)
    return by_lower[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns `; did you mean "x"?`, or nothing when no known word is near."""
    return f'; did you mean "{near}"?' if (near := nearest(word, known)) else ""
