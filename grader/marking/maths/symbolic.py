"""Turns a tree into sympy, over a few basic functions, and with nothing evaluated.

Left to itself, sympy would hang on 9^9^9^9 and forget that sqrt(x)^2 needs x >= 0.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import sympy

from grader.marking.maths.digits import exact
from grader.marking.maths.syntax import Node

Expression: TypeAlias = Any
"""A sympy expression; sympy has no type annotations."""


def add(*terms: Expression) -> Expression:
    return sympy.Add(*terms, evaluate=False)


def multiply(*factors: Expression) -> Expression:
    return sympy.Mul(*factors, evaluate=False)


def negate(term: Expression) -> Expression:
    return -term if term.is_Rational else multiply(sympy.S.NegativeOne, term)


def power(base: Expression, exponent: Expression) -> Expression:
    if base is sympy.E:
        return call("exp", exponent)
    return sympy.Pow(base, exponent, evaluate=False)


def invert(divisor: Expression) -> Expression:
    return sympy.Pow(divisor, sympy.S.NegativeOne, evaluate=False)


def call(function: str, *arguments: Expression) -> Expression:
    if function in _DERIVED:
        return _DERIVED[function](*arguments)
    return getattr(sympy, _SYMPY_NAMES.get(function, function))(*arguments, evaluate=False)


def _one_over(function: str, x: Expression) -> Expression:
    return invert(call(function, x))


def _of_one_over(function: str, x: Expression) -> Expression:
    return call(function, invert(x))


def _in_pairs(function: Expression, *xs: Expression) -> Expression:
    half = len(xs) // 2
    return function(_in_pairs(function, *xs[:half]), _in_pairs(function, *xs[half:])) if half else xs[0]


_SYMPY_NAMES = {"ln": "log", "abs": "Abs", "ceil": "ceiling"}
_RECIPROCALS = {"sec": "cos", "csc": "sin", "sech": "cosh", "csch": "sinh", "coth": "tanh"}
_DERIVED: dict[str, Callable[..., Expression]] = {
    **{name: partial(_one_over, other) for name, other in _RECIPROCALS.items()},
    **{"a" + name: partial(_of_one_over, "a" + other) for name, other in _RECIPROCALS.items()},
    "pow": power,
    "sqrt": lambda x: power(x, sympy.S.Half),
    "cbrt": lambda x: power(x, sympy.Rational(1, 3)),
    "root": lambda x, degree: power(x, invert(degree)),
    "log": lambda x, base: multiply(call("ln", x), invert(call("ln", base))),
    "log1p": lambda x: call("ln", add(sympy.S.One, x)),
    "expm1": lambda x: add(call("exp", x), sympy.S.NegativeOne),
    "gamma": lambda x: call("factorial", add(x, sympy.S.NegativeOne)),
    "round": lambda x: call("floor", add(x, sympy.S.Half)),
    # sympy's own Max, Min and Mod look into their arguments even when told not to evaluate.
    "max": partial(_in_pairs, sympy.Function("max")),
    "min": partial(_in_pairs, sympy.Function("min")),
    "mod": sympy.Function("mod"),
}
_OPERATIONS: dict[str, Callable[..., Expression]] = {
    "sum": add,
    "negate": negate,
    "product": multiply,
    "divisor": invert,
    "power": power,
}


def to_sympy(node: Node) -> Expression:
    parts = [to_sympy(part) for part in node.parts]
    match node.kind:
        case "number":
            return sympy.Rational(*exact(node.text).as_integer_ratio())
        case "name":
            return sympy.Symbol(node.text)
        case "constant":
            return sympy.E if node.text == "e" else sympy.pi
        case "call":
            return call(node.text, *parts)
    return _OPERATIONS[node.kind](*parts)


def subexpressions(*expressions: Expression) -> list[Expression]:
    """Each distinct part once, inner ones first."""
    found: dict[Expression, None] = {}

    def visit(expression: Expression) -> None:
        if expression not in found:
            for argument in expression.args:
                visit(argument)
            found[expression] = None

    for expression in expressions:
        visit(expression)
    return list(found)


def function_of(expression: Expression) -> str:
    return type(expression).__name__
