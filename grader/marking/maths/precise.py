"""Works out an expression at a point in real arithmetic, tracking how many bits of each value are right.

A value that can't be told from zero or from a whole number is taken to be it, so sin(pi) is 0 and
floor(ln(e^3)) is 3. Such a guess stands only if the precision was far finer than the finest detail met on
the way, such as the 10^-50 in x + 10^-50. Otherwise the work is done again with more bits.
"""

import math
import threading
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import mpmath

from grader.marking.maths.budget import Budget
from grader.marking.maths.symbolic import Expression, function_of

Point = Mapping[str, Fraction]

PRECISIONS = (256, 1024, 4096, 16384)
_MAX_MAGNITUDE_BITS = 10**7
_MIN_RIGHT_BITS = 64
_EXACT = math.inf

_MPMATH_NAMES = {"log": "ln", "Abs": "fabs", "ceiling": "ceil", "factorial2": "fac2"}
_FACTORIALS = ("factorial", "factorial2", "binomial")
_GROWING = ("exp", "sinh", "cosh", "tanh", "erf", *_FACTORIALS)
PERIODIC = ("sin", "cos", "tan", "cot")
_STEPS = ("floor", "ceiling", "sign")


class NotReal(Exception):
    """`culprit` has no real value at this point."""

    def __init__(self, culprit: Expression) -> None:
        self.culprit = culprit


class FactorialPole(NotReal):
    """A factorial or binomial of a negative whole number."""


class OutOfReach(Exception):
    """The value is too large, or too finely balanced, to work out."""


class _Imprecise(Exception):
    pass


def value_at(expression: Expression, point: Point, budget: Budget, max_bits: int = PRECISIONS[-1]) -> Any:
    """An mpmath number with at least 64 right bits; zero means zero. Raises NotReal or OutOfReach."""
    for bits in (bits for bits in PRECISIONS if bits <= max_bits):
        run = _Run(point, bits, budget)
        try:
            number = run.value(expression).number
            if run.guesses_stand(strictly=bool(number)):
                return number
        except NotReal:
            if run.guesses_stand(strictly=True):
                raise
        except _Imprecise:
            pass
        if run.finest_bits > max_bits:
            break
    raise OutOfReach


class _Value(NamedTuple):
    number: Any
    right_bits: float


@lru_cache(maxsize=32)
def _context(bits: int, thread: int) -> Any:
    """One for each thread, as mpmath changes a context's precision while it works."""
    context = mpmath.MPContext()
    context.prec = bits
    return context


def _magnitude(number: Any) -> int:
    """About log2 of a nonzero number's size."""
    _, _, exponent, length = number._mpf_
    return int(exponent + length)


class _Run:
    def __init__(self, point: Point, bits: int, budget: Budget) -> None:
        self.point, self.bits, self.budget = point, bits, budget
        self.mp = _context(bits, threading.get_ident())
        self.cost = (bits / PRECISIONS[0]) ** 1.6
        self.known: dict[Expression, _Value] = {}
        self.finest_bits = 0.0
        self.weakest_guess_bits = math.inf

    def guesses_stand(self, strictly: bool) -> bool:
        """A wrong guess could fake a difference or a division by zero, so those need a wider margin."""
        margin = 100 + 2 * self.finest_bits
        return self.weakest_guess_bits >= (3 * margin if strictly else margin)

    def notice(self, detail_bits: float) -> None:
        if detail_bits > self.finest_bits:
            self.finest_bits = detail_bits

    def guess(self, whole: Any, depth_bits: float) -> _Value:
        self.weakest_guess_bits = min(self.weakest_guess_bits, depth_bits)
        return _Value(whole, _EXACT)

    def value(self, expression: Expression) -> _Value:
        if (value := self.known.get(expression)) is None:
            self.budget.spend(8 + self.cost)
            value = self.known[expression] = self.work_out(expression)
        return value

    def work_out(self, expression: Expression) -> _Value:
        if expression.is_Symbol:
            return self.ratio(*self.point[expression.name].as_integer_ratio())
        if expression.is_Rational:
            self.notice(min(expression.p.bit_length(), expression.q.bit_length()))
            return self.ratio(expression.p, expression.q)
        if expression.is_NumberSymbol:
            return self.rounded(+(self.mp.pi if function_of(expression) == "Pi" else self.mp.e))
        arguments = [self.value(argument) for argument in expression.args]
        if expression.is_Add:
            return self.add(*arguments)
        if expression.is_Mul:
            return self.multiply(*arguments)
        if expression.is_Pow:
            return self.power(expression, *arguments)
        return self.call(expression, function_of(expression), *arguments)

    def ratio(self, top: int, bottom: int) -> _Value:
        self.budget.spend((top.bit_length() + bottom.bit_length()) / 16)
        if bottom == 1:
            return self.rounded(self.mp.mpf(top), exact=True)
        return self.rounded(self.mp.mpf(top) / bottom)

    def rounded(self, number: Any, right_bits: float = _EXACT, exact: bool = False) -> _Value:
        """Allows for the rounding of a result. Only whole numbers that fit are ever `exact`."""
        size = _magnitude(number)
        if abs(size) > _MAX_MAGNITUDE_BITS:
            raise OutOfReach
        if not number or (exact and size < self.bits):
            return _Value(number, _EXACT)
        if right_bits < _MIN_RIGHT_BITS:
            raise _Imprecise
        return _Value(number, min(right_bits, self.bits - 3))

    def add(self, *terms: _Value) -> _Value:
        total = self.mp.fsum(term.number for term in terms)
        sizes = [(_magnitude(term.number), term.right_bits) for term in terms if term.number]
        error = max((size - right_bits for size, right_bits in sizes), default=-_EXACT)
        if error == -_EXACT:
            return self.rounded(total, exact=True)
        error += len(terms).bit_length()
        largest = max(sizes)[0]
        self.notice(largest - min(sizes)[0])
        if not total or _magnitude(total) <= error:
            return self.guess(self.mp.zero, largest - error)
        return self.rounded(total, _magnitude(total) - error)

    def multiply(self, first: _Value, *others: _Value) -> _Value:
        product, right_bits = first
        for factor in others:
            product, right_bits = product * factor.number, min(right_bits, factor.right_bits)
        return self.rounded(product, right_bits - len(others).bit_length(), exact=right_bits == _EXACT)

    def snapped(self, value: _Value) -> _Value:
        """The whole number that `value` can't be told from, or else `value`."""
        size = _magnitude(value.number)
        depth = value.right_bits - size
        if size >= 0 and _MIN_RIGHT_BITS <= depth < _EXACT:
            whole = self.mp.nint(value.number)
            if not (gap := value.number - whole) or _magnitude(gap) <= 1 - depth:
                return self.guess(whole, depth)
        return value

    def power(self, source: Expression, base: _Value, exponent: _Value) -> _Value:
        if not base.number:
            if exponent.number < 0:
                raise NotReal(source)
            return _Value(self.mp.zero if exponent.number else self.mp.one, _EXACT)
        exponent = self.snapped(exponent)
        if exponent.right_bits == _EXACT and (size := _magnitude(exponent.number)) <= 32:
            self.budget.spend(size * self.cost)
            whole = int(exponent.number)
            exact = base.right_bits == _EXACT and whole >= 0
            return self.rounded(base.number**whole, base.right_bits - size, exact)
        sign = self.sign_of_power(source, exponent) if base.number < 0 else 1
        if exponent.number == 0.5 and source.exp.is_Rational:
            self.budget.spend(10 * self.cost)
            return self.rounded(self.mp.sqrt(base.number), base.right_bits)
        logarithm = self.call(source, "log", _Value(abs(base.number), base.right_bits))
        result = self.call(source, "exp", self.multiply(exponent, logarithm))
        return _Value(sign * result.number, result.right_bits)

    def sign_of_power(self, source: Expression, exponent: _Value) -> int:
        """A negative number has odd roots: (-8)^(1/3) is -2."""
        if exponent.right_bits - _magnitude(exponent.number) < 2 * _MIN_RIGHT_BITS:
            raise _Imprecise
        self.budget.spend(30)
        degree = Fraction(float(self.mp.frac(exponent.number))).limit_denominator(1000).denominator
        top = self.snapped(self.multiply(exponent, self.ratio(degree, 1)))
        if degree % 2 == 0 or top.right_bits != _EXACT:
            raise NotReal(source)
        return -1 if int(top.number) % 2 else 1

    def call(self, source: Expression, function: str, *arguments: _Value) -> _Value:
        if function in ("max", "min"):
            first, second = arguments
            first_is_larger = self.add(first, _Value(-second.number, second.right_bits)).number > 0
            return first if first_is_larger == (function == "max") else second
        if function == "mod":
            top, bottom = arguments
            times = self.call(
                source, "floor", self.multiply(top, self.power(source, bottom, self.ratio(-1, 1)))
            )
            return self.add(top, self.multiply(self.ratio(-1, 1), times, bottom))
        arguments = tuple(map(self.snapped, arguments))
        self.admit(source, function, arguments)
        numbers = [argument.number for argument in arguments]
        result = self.apply(source, function, numbers)
        if function in _STEPS:
            return self.rounded(result, exact=True)
        # How far the result moves when an argument moves by its own error is the result's error.
        error = -_EXACT
        for place, (number, right_bits) in enumerate(arguments):
            if right_bits != _EXACT:
                nudged = [
                    *numbers[:place],
                    number + self.mp.ldexp(number, -int(right_bits)),
                    *numbers[place + 1 :],
                ]
                if change := self.apply(source, function, nudged) - result:
                    error = max(error, _magnitude(change) + 2)
        if error > -_EXACT and (not result or _magnitude(result) <= error):
            if error > -_MIN_RIGHT_BITS:
                raise _Imprecise
            return self.guess(self.mp.zero, -error)
        return self.rounded(result, _magnitude(result) - error)

    def admit(self, source: Expression, function: str, arguments: tuple[_Value, ...]) -> None:
        """Refuses arguments on which mpmath would labour, and notes the detail that the function hides."""
        for number, right_bits in arguments:
            size = _magnitude(number)
            self.notice(abs(size))
            if function in _GROWING and size > (64 if function == "binomial" else 24):
                raise OutOfReach
            if function in (*PERIODIC, "floor", "ceiling") and right_bits - size < _MIN_RIGHT_BITS:
                raise _Imprecise
        first = arguments[0]
        if function in ("sinh", "cosh", "tanh", "erf"):
            self.notice(3 * abs(float(first.number)) ** (2 if function == "erf" else 1))
        if function in (*_FACTORIALS, "erf") and self.bits > PRECISIONS[1]:
            small_and_whole = all(x.right_bits == _EXACT and abs(x.number) < 5000 for x in arguments)
            if function == "erf" or not small_and_whole:
                raise OutOfReach
        if (
            function in _FACTORIALS
            and first.right_bits == _EXACT
            and first.number < -(function == "factorial2")
        ):
            raise FactorialPole(source)
        if function == "factorial2" and first.right_bits != _EXACT:
            raise NotReal(source)

    def apply(self, source: Expression, function: str, numbers: list[Any]) -> Any:
        self.budget.spend((150 if function in (*_FACTORIALS, "erf") else 30) * len(numbers) * self.cost)
        try:
            result = getattr(self.mp, _MPMATH_NAMES.get(function, function))(*numbers)
        except (ValueError, ZeroDivisionError):
            raise NotReal(source) from None
        if not isinstance(result, self.mp.mpf) or not self.mp.isfinite(result):
            raise NotReal(source)
        return result
