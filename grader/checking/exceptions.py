"""Stand-ins, on this side of the boundary, for the exceptions that student code raises."""

import builtins
from functools import lru_cache

from grader.sandbox.wire import Raised


class StudentError(Exception):
    """Mixed into every stand-in."""

    def __str__(self) -> str:
        return str(self.args[0])


@lru_cache(maxsize=1024)
def _named(name: str) -> type[Exception]:
    return type(name if name.isidentifier() else "Error", (Exception,), {})


def stand_in(raised: Raised) -> Exception | None:
    """It has the student's own ancestry, by name. None for what no check may catch, such as SystemExit."""
    base = getattr(builtins, raised.base, None)
    if not (isinstance(base, type) and issubclass(base, Exception)):
        return None
    own = list(dict.fromkeys(_named(name[:80]) for name in (raised.name, *raised.parents[:20])))
    bases: tuple[type, ...] = (StudentError, *own, Exception if base is ExceptionGroup else base)
    kind: type[Exception] = type(own[0].__name__, bases, {})
    error = kind.__new__(kind)
    error.args = (raised.message,)
    return error


def with_namesake(value: object) -> tuple[type[Exception], ...] | None:
    """For one of the reference's exception classes: what catches both it and the student's of that name."""
    if isinstance(value, type) and issubclass(value, Exception):
        return value, _named(value.__name__)
    return None
