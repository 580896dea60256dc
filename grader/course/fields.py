"""The base class and the value types that all specs share."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

Text = Annotated[str, Meta(min_length=1)]
Positive = Annotated[float, Meta(gt=0)]
Points = Annotated[float, Meta(ge=0)]


class Spec(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


def exact(number: float) -> Fraction:
    """The number as its author typed it: 0.1 is one tenth."""
    return Fraction(str(number))
