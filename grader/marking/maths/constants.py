"""Works out expressions that have no variables."""

from fractions import Fraction
from typing import Any

import mpmath
import sympy

from grader.marking.maths.budget import OUT_OF_REACH, Budget, Exhausted
from grader.marking.maths.precise import NotReal, OutOfReach, value_at
from grader.marking.maths.restating import same
from grader.marking.maths.symbolic import Expression, add, call, multiply, negate, to_sympy
from grader.marking.maths.syntax import MathsError, Node

_MAX_BITS = 100_000


def approximate(tree: Node, budget: Budget) -> tuple[Fraction, str]:
    """The value to at least 64 bits, and its first digits."""
    number = _value(to_sympy(tree), budget)
    if abs(number.exp) > _MAX_BITS:
        raise MathsError(OUT_OF_REACH)
    size = int(number.man) * Fraction(2) ** int(number.exp)
    # Shortened first, as Python refuses to print an integer of over 4,300 digits.
    digits = mpmath.nstr(mpmath.mpf(number, prec=64), 10).removesuffix(".0")
    return -size if number < 0 else size, digits


def is_within_exactly(
    answer: Node | Fraction, key: Node | Fraction, absolute: Fraction, relative: Fraction, budget: Budget
) -> bool:
    """Settles a near thing: an answer on the edge of the tolerance, or one that should be exact."""
    typed, wanted = _symbolic(answer), _symbolic(key)
    if same(typed, wanted):
        return True
    allowed = add(_symbolic(absolute), multiply(_symbolic(relative), call("abs", wanted)))
    return bool(_value(add(allowed, negate(call("abs", add(typed, negate(wanted))))), budget) >= 0)


def _symbolic(number: Node | Fraction) -> Expression:
    return to_sympy(number) if isinstance(number, Node) else sympy.Rational(*number.as_integer_ratio())


def _value(expression: Expression, budget: Budget) -> Any:
    try:
        return value_at(expression, {}, budget)
    except NotReal:
        raise MathsError("That has no real value; check its divisions, roots and logarithms.") from None
    except (OutOfReach, Exhausted):
        raise MathsError(OUT_OF_REACH) from None
