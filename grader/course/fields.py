"""The base class and the value types that all specs share."""

import re
from fractions import Fraction
from typing import Annotated

from msgspec import Meta, Struct

from grader.course.yamlfile import SpecError

Text = Annotated[str, Meta(min_length=1)]
Positive = Annotated[float, Meta(gt=0)]
Points = Annotated[float, Meta(ge=0)]


class Spec(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


def check_tolerance(text: str | None) -> None:
    if text is not None and not re.fullmatch(r"\d*\.?\d+([eE][-+]?\d\d?)? ?%?", text):
        raise SpecError("tolerance", '"tolerance" must be a number such as 0.001, or a share such as 1%')


def exact(number: float) -> Fraction:
    """The number as its author typed it: 0.1 is one tenth."""
    return Fraction(str(number))
