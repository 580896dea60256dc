"""Decides whether an answer agrees with the key wherever both are real."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from grader.marking.maths.budget import Budget, Exhausted
from grader.marking.maths.points import Piece, Survey
from grader.marking.maths.precise import (
    PRECISIONS,
    FactorialPole,
    NotReal,
    OutOfReach,
    Point,
    value_at,
)
from grader.marking.maths.symbolic import Expression, add, negate, subexpressions


class Finding(Enum):
    EQUAL = auto()
    DIFFERENT = auto()
    GAP = auto()
    """The answer has no real value at a point of a listed domain where the key has one."""
    DISJOINT = auto()
    """There is no region where both are real."""
    UNDECIDED = auto()


@dataclass(frozen=True)
class Comparison:
    finding: Finding
    point: Point | None = None


def compare(
    answer: Expression, key: Expression, domains: Mapping[str, str], seed: str, budget: Budget
) -> Comparison:
    try:
        comparison = _Trial(answer, key, domains, seed, budget).run()
        if comparison.finding is Finding.DISJOINT and not is_real_somewhere(key, domains, budget):
            # A key such as (-2)^n is real only at whole numbers, so those are its region.
            counts = {symbol.name: "integer" for symbol in key.free_symbols if _is_exponent(symbol, key)}
            return _Trial(answer, key, counts | dict(domains), seed, budget).run()
    except Exhausted:
        return Comparison(Finding.UNDECIDED)
    return comparison


def is_real_somewhere(key: Expression, domains: Mapping[str, str], budget: Budget) -> bool:
    return _Trial(key, key, domains, "", budget).run(first_only=True).finding is not Finding.DISJOINT


def _is_exponent(symbol: Expression, key: Expression) -> bool:
    counted = (part.args[-1] for part in subexpressions(key) if part.is_Pow or part.is_Function)
    return any(symbol in argument.free_symbols for argument in counted)


class _Trial:
    def __init__(
        self, answer: Expression, key: Expression, domains: Mapping[str, str], seed: str, budget: Budget
    ):
        self.key, self.domains, self.budget = key, domains, budget
        self.key_parts = set(subexpressions(key))
        # The key comes first, so a failure in the answer means that the key is real there.
        self.difference = add(key, negate(answer))
        self.survey = Survey(self.difference, domains, seed, budget)
        self.agreed: set[Piece] = set()
        self.unreached: list[Point] = []

    def run(self, first_only: bool = False) -> Comparison:
        for point, isolated, bits in self.points():
            if fault := self.test(point, isolated, bits):
                return Comparison(fault, point)
            if first_only and self.agreed:
                break
        if self.doubtful() or (self.unreached and not self.agreed):
            return Comparison(Finding.UNDECIDED)
        return Comparison(Finding.EQUAL if self.agreed else Finding.DISJOINT)

    def points(self) -> Iterable[tuple[Point, bool, int]]:
        """Each point, whether it is too special to stand for a region, and the precision that it is worth."""
        survey, usual = self.survey, PRECISIONS[1]
        yield from ((point, False, usual) for point in survey.scattered())
        yield from ((point, isolated, usual) for point, isolated in survey.explore(survey.borders))
        if survey.jumps:
            yield from ((point, True, usual) for point in survey.wholes())
        if not self.agreed and survey.domains:
            yield from ((point, False, usual) for point in survey.farther())
        for point in list(self.unreached):
            if survey.piece(point) not in self.agreed:
                yield point, False, PRECISIONS[-1] if _is_ordinary(point) else PRECISIONS[-2]

    def test(self, point: Point, isolated: bool, bits: int) -> Finding | None:
        try:
            if value_at(self.difference, point, self.budget, bits):
                return Finding.DIFFERENT if not isolated or self.survey.jumps else None
            if not isolated:
                self.agreed.add(self.survey.piece(point))
        except FactorialPole:
            pass  # Factorials say that n counts: n!/(n-1)! is n, though it says nothing of n = -3.
        except NotReal as failure:
            names = {symbol.name for symbol in failure.culprit.free_symbols}
            if names and names <= self.domains.keys() and failure.culprit not in self.key_parts:
                return Finding.GAP
        except OutOfReach:
            if not isolated:
                self.unreached.append(point)
        return None

    def doubtful(self) -> bool:
        """Whether a whole piece at ordinary values went untested."""
        return any(_is_ordinary(p) and self.survey.piece(p) not in self.agreed for p in self.unreached)


def _is_ordinary(point: Point) -> bool:
    return all(Fraction(1, 10) < abs(x) < 5 for x in point.values())
