"""Recognises an expression handed back unchanged, or in a thin disguise."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction

from grader.marking.maths.symbolic import Expression, function_of, subexpressions

_MAX_FOLDED_BITS = 500


@dataclass(frozen=True)
class _Form:
    """A sum or a product in no order: a number, and its other parts with their coefficients or exponents."""

    is_sum: bool
    number: Fraction
    parts: frozenset[tuple[Hashable, Fraction]] = frozenset()


def same(first: Expression, second: Expression, *, collect: bool = True) -> bool:
    """Ignores order, brackets, + 0 and * 1. With `collect`, also does arithmetic and gathers like terms."""
    return _spread(_form(first, collect), collect) == _spread(_form(second, collect), collect)


def contains(whole: Expression, part: Expression, *, collect: bool) -> bool:
    """Whether `part` is written somewhere in `whole`, perhaps among other terms or factors."""
    wanted = _form(part, collect)
    forms = (_form(inner, collect) for inner in subexpressions(whole))
    return any(
        form == wanted
        or (form.is_sum == wanted.is_sum and len(wanted.parts) > 1 and wanted.parts <= form.parts)
        for form in forms
    )


def _form(expression: Expression, collect: bool) -> _Form:
    if expression.is_Rational:
        number = Fraction(expression.p, expression.q)
        if abs(number) in (0, 1) or (collect and _bits(number) <= _MAX_FOLDED_BITS):
            return _Form(False, number)
        return _atom(abs(number), Fraction(1 if number > 0 else -1))
    parts = [_form(argument, collect) for argument in expression.args]
    if expression.is_Add:
        return _sum(parts, collect)
    if expression.is_Mul:
        return _product(parts, collect)
    if expression.is_Pow:
        return _power(parts[0], parts[1], collect)
    return _atom((function_of(expression), *parts) if parts else expression)


def _bits(number: Fraction) -> int:
    return max(map(int.bit_length, number.as_integer_ratio()))


def _spread(form: _Form, collect: bool) -> _Form:
    """Multiplies out a number before a sum: -(1 - x) is x - 1."""
    match [*form.parts]:
        case [(_Form(is_sum=True) as inner, 1)] if collect and not form.is_sum:
            parts = frozenset((part, amount * form.number) for part, amount in inner.parts)
            return _Form(True, inner.number * form.number, parts)
    return form


def _atom(part: Hashable, coefficient: Fraction = Fraction(1)) -> _Form:
    return _Form(False, coefficient, frozenset({(part, Fraction(1))}))


def _gather(parts: list[tuple[Hashable, Fraction]], collect: bool) -> frozenset[tuple[Hashable, Fraction]]:
    if not collect:
        counts = Counter(parts).items()
        return frozenset(
            (part if count == 1 else ("repeated", count, part), n) for (part, n), count in counts
        )
    totals: dict[Hashable, Fraction] = {}
    for part, amount in parts:
        totals[part] = totals.get(part, 0) + amount
    return frozenset((part, total) for part, total in totals.items() if total)


def _sum(terms: list[_Form], collect: bool) -> _Form:
    terms = [term for term in terms if term.parts or term.number]
    if len(terms) == 1:
        return terms[0]
    number, parts = Fraction(0), list[tuple[Hashable, Fraction]]()
    for term in (_spread(term, collect) for term in terms):
        if term.is_sum or (collect and not term.parts):
            number += term.number
            parts += term.parts
        else:
            parts.append((term.parts, term.number))
    gathered = _gather(parts, collect)
    if not gathered:
        return _Form(False, number)
    (factors, coefficient), *others = gathered
    if not others and not number and isinstance(factors, frozenset):
        return _Form(False, coefficient, factors)
    return _Form(True, number, gathered)


def _product(factors: list[_Form], collect: bool) -> _Form:
    number, parts = Fraction(1), list[tuple[Hashable, Fraction]]()
    for factor in factors:
        factor = _atom(factor) if factor.is_sum else factor
        number *= factor.number
        parts += factor.parts
    gathered = _gather(parts, collect) if number or not collect else frozenset()
    if number == 1 and len(gathered) == 1:
        [(only, exponent)] = gathered
        if exponent == 1 and isinstance(only, _Form):
            return only
    return _Form(False, number, gathered)


def _power(base: _Form, exponent: _Form, collect: bool) -> _Form:
    if not exponent.parts and exponent.number.denominator == 1:
        times, factor = int(exponent.number), _atom(base) if base.is_sum else base
        if factor.number and _bits(factor.number) * abs(times) <= _MAX_FOLDED_BITS:
            parts = frozenset((part, amount * times) for part, amount in factor.parts)
            return _product([_Form(False, factor.number**times, parts)], collect)
    return _atom(("Pow", base, exponent))
