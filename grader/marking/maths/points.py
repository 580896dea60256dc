"""Chooses the points at which two expressions are compared.

Between its kinks, jumps and edges an expression is analytic, so agreement at a random point there is
agreement on the whole piece. The work is in finding every piece, however narrow or far out.
"""

import math
import random
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

import sympy

from grader.marking.maths.budget import Budget
from grader.marking.maths.precise import PERIODIC, Point
from grader.marking.maths.roots import Lines
from grader.marking.maths.rough import rough
from grader.marking.maths.symbolic import Expression, add, call, function_of, multiply, negate, subexpressions

DOMAINS = {
    "real": (-math.inf, math.inf),
    "positive": (0.0, math.inf),
    "probability": (0.0, 1.0),
    "integer": (-math.inf, math.inf),
}
"""The ends are outside the domain."""

_JUMPING = ("floor", "ceiling", "sign", "mod")
_EDGES = {
    **dict.fromkeys(("log", "Abs", "acot", "sign"), (0,)),
    **dict.fromkeys(("asin", "acos", "atanh", "floor", "ceiling"), (-1, 1)),
    "acosh": (1,),
}
"""The values of its argument at which a function stops being real or smooth."""

_SCALES = (1, -1, 3, -3, 0.3, 10, -10, -0.3, 0.02, 60, -60, -0.02, 1000, -1000, 1e-4, -1e-4, 1e6, -1e6)
_WHOLES = (2, 3, 1, 0, -1, 4, -2, 5, 6, -3, 7, 8, 9, 12, -4, -7)
_SCATTERED = 3 * len(_SCALES)
_SCREENED = 200
_WALKS = 20

_Place = dict[str, float]
Piece = tuple[int, ...]
"""Which side of each border a point is on."""


def _borders_of(part: Expression) -> list[Expression]:
    """Expressions that are zero where `part` changes its behaviour."""
    if part.is_Pow and not part.exp.is_Integer:
        return [part.base]
    if function_of(part) in ("max", "min"):
        return [add(part.args[0], negate(part.args[1]))]
    if function_of(part) == "mod":
        return [*part.args, add(part.args[0], negate(part.args[1]))]
    edges = _offsets(part, _EDGES.get(function_of(part), ()))
    if function_of(part) in ("floor", "ceiling"):
        return [*edges, call("sin", multiply(sympy.pi, part.args[0]))]
    return edges


def _offsets(applied: Expression, values: tuple[int, ...]) -> list[Expression]:
    return [add(applied.args[0], sympy.Integer(-value)) for value in values]


class Survey:
    """The pieces into which `expression` cuts the space of its variables."""

    def __init__(self, expression: Expression, domains: Mapping[str, str], seed: str, budget: Budget) -> None:
        self.budget = budget
        # Seeded by the answer, so that no answer can be built to fit the points.
        self.random = random.Random(seed)
        self.parts = [part for part in subexpressions(expression) if part.free_symbols]
        names = sorted(part.name for part in self.parts if part.is_Symbol)
        self.domains = {name: domains.get(name, "real") for name in names}
        self.is_listed = any(name in domains for name in names)
        functions = {function_of(part) for part in self.parts}
        self.jumps = not functions.isdisjoint(_JUMPING)
        self.borders = [border for part in self.parts for border in _borders_of(part)]
        self.is_smooth = not self.borders and "atan" not in functions
        if self.is_listed or not self.is_smooth:
            powers = (part for part in self.parts if part.is_Pow and part.exp.is_Integer)
            self.borders += [part.base for part in powers if part.exp.p < 0]
        waves = [] if self.is_smooth else [part for part in self.parts if function_of(part) in PERIODIC]
        if not functions.isdisjoint(("asin", "acos", "atan", "acot")):
            # An inverse undoes a wave only on the first swing, however slow that is.
            self.borders += [border for wave in waves for border in _offsets(wave, (-2, 2))]
        self.borders = [border for border in dict.fromkeys(self.borders) if border.free_symbols]
        self.repeats = self.jumps or bool(waves) or "integer" in self.domains.values()
        self.sides = [rough(border) for border in self.borders]
        self.size = sum(len(subexpressions(border)) for border in self.borders)

    def scattered(self) -> Iterator[Point]:
        """Random points of every size and sign, the most ordinary first."""
        count = 0 if not self.domains else _SCATTERED if self.repeats else 3 if self.is_smooth else 7
        return (self.exactly(self.scatter(turn)) for turn in range(count + 1))

    def farther(self) -> Iterator[Point]:
        """More points, for when the usual ones were out of reach."""
        for turn in range(8, len(_SCALES)):
            yield self.exactly(self.scatter(turn))
        yield from (point for point, _ in self.explore([part for part in self.parts[:-1] if part.is_Add]))

    def scatter(self, turn: int) -> _Place:
        place: _Place = {}
        for name, domain in self.domains.items():
            # Variables start in step, all positive and then all negative, and later go their own ways.
            step = turn if turn < 2 or not place else self.random.randrange(min(2 * turn, _SCATTERED))
            x = _SCALES[step % len(_SCALES)] * self.random.uniform(0.4, 1.6)
            if domain == "integer":
                x = _WHOLES[step] if step < len(_WHOLES) else round(math.copysign(abs(x) ** 0.5 * 12, x))
            elif domain == "probability":
                x = (abs(x) if x > 0 else 1) / (1 + abs(x))
            place[name] = abs(x) if domain == "positive" else x
        return place

    def piece(self, point: Point | _Place) -> Piece:
        self.budget.spend(self.size)
        place = {name: float(x) for name, x in point.items()}
        return tuple(2 if math.isnan(y := side(place)) else (y > 0) - (y < 0) for side in self.sides)

    def explore(self, borders: list[Expression]) -> Iterator[tuple[Point, bool]]:
        """Walks along each variable from piece to piece. Gives points, and whether each is on a border."""
        if not borders:
            return
        lines, seen = Lines(borders, self.budget), set[Piece]()
        checks = [rough(part) for part in self.parts if _borders_of(part)]
        waiting: list[tuple[int, _Place]] = []

        def is_new(place: _Place, on_border: bool = False) -> bool:
            if (piece := self.piece(place)) in seen:
                return False
            seen.add(piece)
            if not on_border and len(self.domains) > 1:
                self.budget.spend(self.size)
                waiting.append((sum(math.isnan(check(place)) for check in checks), place))
            return True

        def around(start: _Place) -> Iterator[tuple[_Place, bool]]:
            for name in self.domains:
                for x, on_border in self.along(name, lines.crossings(name, start)):
                    yield start | {name: x}, on_border

        for place, on_border in around(self.scatter(0)):
            is_new(place, on_border)
            yield self.exactly(place), on_border
        if any(len(border.free_symbols) > 1 for border in borders):
            # Slanting and curved borders enclose pieces that no line from here passes through.
            for place in map(self.scatter, range(_SCATTERED, _SCATTERED + _SCREENED)):
                if self.budget.is_ample and is_new(place):
                    yield self.exactly(place), False
        for _ in range(_WALKS):
            if waiting and self.budget.is_ample:
                # Going on from where most is real leads into a domain that is narrow in several variables.
                waiting.sort(key=lambda entry: entry[0])
                for place, on_border in around(waiting.pop(0)[1]):
                    if self.budget.is_ample and is_new(place, on_border):
                        yield self.exactly(place), on_border

    def along(self, name: str, crossings: list[float]) -> Iterator[tuple[float, bool]]:
        low, high = DOMAINS[self.domains[name]]
        inside = sorted({x for x in crossings if low < x < high})
        if self.domains[name] == "integer":
            yield from ((x, False) for x in sorted({round(x) + step for x in inside for step in (-1, 0, 1)}))
            inside = [x for x in inside if abs(x) > 8]
        for start, end in pairwise([low, *inside, high] if inside else []):
            anchor, other = sorted((start, end), key=abs)
            reach = min(end - start, max(2, abs(anchor) / 1000))
            x = anchor + math.copysign(reach, other - anchor) * self.random.uniform(0.3, 0.7)
            yield (round(x) if self.domains[name] == "integer" else x), False
        if self.jumps and self.domains[name] != "integer":
            beside = (x * ratio for x in inside for ratio in (1 - 1e-13, 1 + 1e-13))
            yield from ((x, True) for x in beside if low < x < high)
        if self.jumps or self.is_listed:
            yield from ((x, True) for x in inside if self.domains[name] != "integer")

    def wholes(self) -> Iterator[Point]:
        """Small whole numbers, where floors and ceilings jump."""
        for whole in _WHOLES:
            place = {name: float(whole + step) for step, name in enumerate(self.domains)}
            ends = {name: DOMAINS[domain] for name, domain in self.domains.items()}
            yield self.exactly(
                self.scatter(0) | {n: x for n, x in place.items() if ends[n][0] < x < ends[n][1]}
            )

    @staticmethod
    def exactly(place: _Place) -> Point:
        """A border found at 0.30000000000000004 is at 3/10."""
        point = {}
        for name, x in place.items():
            short = f"{x * 5040:.7g}"
            is_simple = abs(x) < 1e9 and x % 1 and math.isclose(float(short), x * 5040, rel_tol=1e-14)
            point[name] = Fraction(short) / 5040 if is_simple else Fraction(repr(x))
        return point
