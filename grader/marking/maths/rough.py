"""Compiles an expression to quick float code, good for choosing test points but never for a verdict."""

import math
import operator
from collections.abc import Callable, Mapping

from grader.marking.maths.symbolic import Expression, function_of

Rough = Callable[[Mapping[str, float]], float]

_ODD_DEGREES = 9 * 5 * 7


def _power(base: float, exponent: float) -> float:
    if base < 0 and exponent % 1 and (top := round(exponent * _ODD_DEGREES, 6)) % 1 == 0:
        return math.pow(-base, exponent) * (-1 if top % 2 else 1)
    return math.pow(base, exponent)


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "Add": lambda *terms: sum(terms),
    "Mul": lambda *factors: math.prod(factors),
    "Pow": _power,
    "Abs": abs,
    "max": max,
    "min": min,
    "mod": operator.mod,
    "floor": lambda x: x // 1,
    "ceiling": lambda x: -(-x // 1),
    "sign": lambda x: math.copysign(1, x) if x else 0,
    "cot": lambda x: 1 / math.tan(x),
    "acot": lambda x: math.atan(1 / x),
    "factorial": lambda x: math.gamma(x + 1),
    "factorial2": lambda x: math.sqrt(math.gamma(x + 1)),
    "binomial": lambda n, k: math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1),
}


def rough(expression: Expression) -> Rough:
    """The code gives NaN where the expression has no real value, and an infinity where it overflows."""
    if expression.is_Symbol:
        return operator.itemgetter(expression.name)
    if not expression.args:
        constant = float(expression)
        return lambda _: constant
    name = function_of(expression)
    function = _FUNCTIONS.get(name) or getattr(math, name)
    parts = [rough(argument) for argument in expression.args]

    def at(point: Mapping[str, float]) -> float:
        arguments = [part(point) for part in parts]
        try:
            return function(*arguments)
        except OverflowError:
            is_odd = name == "sinh" or (name == "Pow" and arguments[1] % 2 == 1)
            return math.copysign(math.inf, arguments[0] if is_odd else 1)
        except (ValueError, ZeroDivisionError):
            return math.nan

    return at
