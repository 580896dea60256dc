"""The vocabulary of typed maths, and the tree that it is read into."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

MAX_CHARACTERS = 1000
MAX_DEPTH = 50

_CIRCULAR = ("sin", "cos", "tan", "sec", "csc", "cot")
INVERTIBLE = (*_CIRCULAR, *(name + "h" for name in _CIRCULAR))
_OF_ONE = "exp expm1 ln log1p sqrt cbrt abs sign floor ceil round factorial factorial2 gamma erf"

ARGUMENTS: dict[str, range] = {
    **dict.fromkeys((*INVERTIBLE, *("a" + name for name in INVERTIBLE), *_OF_ONE.split()), range(1, 2)),
    **dict.fromkeys(("binomial", "root", "pow", "mod"), range(2, 3)),
    **dict.fromkeys(("min", "max"), range(2, MAX_DEPTH)),
    "log": range(1, 3),
}
"""Each function, with how many arguments it takes."""

FUNCTIONS: dict[str, str] = {
    **{name: name for name in ARGUMENTS},
    **{"arc" + name: "a" + name for name in INVERTIBLE},
    **{"ar" + name + "h": "a" + name + "h" for name in _CIRCULAR},
    **dict.fromkeys(("binom", "comb", "ncr"), "binomial"),
    "cosec": "csc",
    "cosech": "csch",
    "arccosec": "acsc",
    "sgn": "sign",
    "fabs": "abs",
    "power": "pow",
    "ceiling": "ceil",
    "maximum": "max",
    "minimum": "min",
}
"""Each spelling of a function, in lower case, with the function that it means."""

CONSTANTS = ("e", "pi")

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau phi chi psi"
    " omega"
)
GREEK = dict(zip("αβγδεζηθικλμνξπρστφχψω", _GREEK.split(), strict=True))
GREEK |= {letter.upper(): GREEK[letter].title() for letter in "γδθλσφψω"}


class MathsError(ValueError):
    """Text that can't be read or worked out. The message gives the fix."""


Kind = Literal["number", "name", "constant", "sum", "negate", "product", "divisor", "power", "call"]


@dataclass(frozen=True)
class Node:
    """A piece of maths as it was written: nothing is simplified."""

    kind: Kind
    parts: tuple["Node", ...] = ()
    text: str = ""
    """A number's digits, or the name of a variable, constant or function."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def names(self) -> frozenset[str]:
        return frozenset(node.text for node in self.walk() if node.kind == "name")


def quoted(text: str) -> str:
    """A short, printable quotation of what somebody typed."""
    short = text if len(text) <= 40 else text[:37] + "..."
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + '"'
