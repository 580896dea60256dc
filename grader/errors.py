"""The error that a user can act on, and the wording that such errors share."""

from collections.abc import Iterable


class UserError(Exception):
    """Bad input or an unfit machine. Each problem gives the place and the fix; commands exit with 2."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns `; did you mean "x"?` for the nearest known word, or nothing when none is near."""
    import difflib

    by_lower = {name.lower(): name for name in known}
    nearest = difflib.get_close_matches(word.lower()[:200], by_lower, n=1)
    return f'; did you mean "{by_lower[nearest[0]]}"?' if nearest else ""
