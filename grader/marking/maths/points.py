"""Chooses the points at which two expressions are compared.

Between its kinks, jumps and edges an expression is analytic, so agreement at a random point there is
agreement on the whole piece. The work is in finding every piece, however narrow or far out.
"""

import math
import random
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import cycle, islice, pairwise

import sympy

from grader.marking.maths.budget import Budget
from grader.marking.maths.precise import PERIODIC, Point
from grader.marking.maths.roots import roots
from grader.marking.maths.rough import rough
from grader.marking.maths.symbolic import Expression, add, function_of, negate, subexpressions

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
    **dict.fromkeys(("floor", "ceiling"), (-1, 0, 1)),
    **dict.fromkeys(("asin", "acos", "atanh"), (-1, 1)),
    "acosh": (1,),
}
"""The values of its argument at which a function stops being real or smooth."""

_SCALES = (1, -1, 3, -3, 0.3, 10, -10, -0.3, 0.02, 60, -60, -0.02, 1000, -1000, 1e-4, -1e-4, 1e6, -1e6)
_WHOLES = (2, 3, 1, 0, -1, 4, -2, 5, 6, -3, 7, 8, 9, 12, -4, -7)
_RUNGS = (1e-300, 1e-30, 1e-9, 1e-3, 0.1, 0.5, 1, 1.5, 2, 3, 5, 10, 30, 100, 1e3, 1e5, 1e9, 1e30, 1e300)
_LADDER = (0.0, *_RUNGS, *(-rung for rung in _RUNGS))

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
    return _offsets(part, _EDGES.get(function_of(part), ()))


def _offsets(call: Expression, values: tuple[int, ...]) -> list[Expression]:
    return [add(call.args[0], sympy.Integer(-value)) for value in values]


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
        if self.is_listed or "atan" in functions or "acot" in functions:
            self.borders += [
                part.base for part in self.parts if part.is_Pow and part.exp.is_Integer and part.exp < 0
            ]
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
        count = 0 if not self.domains else 54 if self.repeats else 3 if self.is_smooth else 7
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
            step = turn if turn < 2 or not place else self.random.randrange(min(2 * turn, 54))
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
        lines = _Lines(borders, self.budget)
        checks = [rough(part) for part in self.parts if _borders_of(part)]
        waiting, seen = [self.scatter(0)], set[Piece]()
        for turn, name in enumerate(islice(cycle(self.domains), 1 if len(self.domains) == 1 else 24)):
            if turn % len(self.domains) == 0 and turn:
                waiting.pop(0)
            if not waiting:
                return
            for x, on_border in self.along(name, lines.crossings(name, waiting[0])):
                place = waiting[0] | {name: x}
                piece = self.piece(place)
                if piece not in seen or turn < len(self.domains):
                    yield self.exactly(place), on_border
                if piece not in seen and not on_border:
                    waiting.append(place)
                seen.add(piece)
            # Going on from where most is real leads into a domain that is narrow in several variables.
            self.budget.spend(self.size * len(waiting))
            waiting.sort(key=lambda place: sum(math.isnan(check(place)) for check in checks))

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


class _Lines:
    """Where borders are crossed as one variable moves."""

    def __init__(self, borders: list[Expression], budget: Budget) -> None:
        self.budget = budget
        # The roots of inner parts come first and refine the grid: those of 1 - (x-900)^2 lie around 900.
        parts = [
            part for part in subexpressions(*borders) if part.is_Add or part.is_Function or part in borders
        ]
        self.parts = [(rough(p), {s.name for s in p.free_symbols}, len(subexpressions(p))) for p in parts]
        self.known: dict[tuple[object, ...], list[float]] = {}

    def crossings(self, name: str, start: _Place) -> list[float]:
        found: list[float] = []
        for index, (_, names, _) in enumerate(self.parts):
            if name in names:
                line = (index, name, *(x for other, x in start.items() if other in names and other != name))
                if line not in self.known:
                    self.known[line] = self.search(index, name, dict(start), found)
                found += self.known[line]
        return found

    def search(self, index: int, name: str, place: _Place, inner: list[float]) -> list[float]:
        function, _, size = self.parts[index]

        def height(x: float) -> float:
            self.budget.spend(size / 2 + 1)
            place[name] = x
            return function(place)

        beside = (x * ratio for x in inner for ratio in (1 - 1e-12, 1, 1 + 1e-12))
        return [0.0] if size == 1 else roots(height, sorted({*_LADDER, *beside}))
