"""Finds where expressions cross or come closest to zero as one variable moves."""

import math
from collections.abc import Callable, Iterator

from grader.marking.maths.budget import Budget
from grader.marking.maths.rough import rough
from grader.marking.maths.symbolic import Expression, subexpressions

_MOST = 8
_RUNGS = (1e-300, 1e-30, 1e-9, 1e-3, 0.1, 0.5, 1, 1.5, 2, 3, 5, 10, 30, 100, 1e3, 1e5, 1e9, 1e30, 1e300)
_LADDER = (0.0, *_RUNGS, *(-rung for rung in _RUNGS))


class Lines:
    """Searches for the roots of `borders` along lines parallel to the axes, each line once."""

    def __init__(self, borders: list[Expression], budget: Budget) -> None:
        self.budget = budget
        # The roots of inner parts come first and refine the grid: those of 1 - (x-900)^2 lie around 900.
        parts = [
            part for part in subexpressions(*borders) if part.is_Add or part.is_Function or part in borders
        ]
        self.parts = [(rough(p), {s.name for s in p.free_symbols}, len(subexpressions(p))) for p in parts]
        self.known: dict[tuple[object, ...], list[float]] = {}

    def crossings(self, name: str, start: dict[str, float]) -> list[float]:
        found: list[float] = []
        for index, (_, names, _) in enumerate(self.parts):
            if name in names:
                line = (index, name, *(x for other, x in start.items() if other in names and other != name))
                if line not in self.known:
                    self.known[line] = self.search(index, name, dict(start), found)
                found += self.known[line]
        return found

    def search(self, index: int, name: str, place: dict[str, float], inner: list[float]) -> list[float]:
        function, _, size = self.parts[index]

        def height(x: float) -> float:
            self.budget.spend(size / 2 + 1)
            place[name] = x
            return function(place)

        beside = (x * ratio for x in inner for ratio in (1 - 1e-12, 1, 1 + 1e-12))
        return [0.0] if size == 1 else _roots(height, sorted({*_LADDER, *beside}))


def _roots(function: Callable[[float], float], grid: list[float]) -> list[float]:
    """Searches between the ascending `grid` points. Of a wave's many roots, gives those nearest 0."""
    heights = [function(x) for x in grid]
    found: list[float] = []
    for place in sorted(range(len(grid)), key=lambda place: abs(grid[place])):
        if len(found) < _MOST:
            found += _near(function, grid[max(place - 1, 0) : place + 2], heights, place)
    return found


def _near(
    function: Callable[[float], float], xs: list[float], heights: list[float], place: int
) -> Iterator[float]:
    x, height = xs[min(place, 1)], heights[place]
    before = heights[place - 1] if place else math.nan
    after = heights[place + 1] if place + 1 < len(heights) else math.nan
    if height == 0:
        if before != 0 or after != 0:
            yield x
    elif height < 0 < after or after < 0 < height:
        yield _crossing(function, x, xs[-1])
    elif before / height > 1.000001 and after / height > 1.000001:
        # A dip between grid points may hide two roots close together, as in x^2 - 2001x + 1001000.
        yield (bottom := _dip(function, xs[0], xs[-1], math.copysign(1, height)))
        if function(bottom) / height < 0:
            yield _crossing(function, xs[0], bottom)
            yield _crossing(function, bottom, xs[-1])


def _between(low: float, high: float, share: float) -> float:
    """Moves by ratio across a gap of many powers of ten."""
    if low and high and not 1 / 8 <= high / low <= 8 and (low < 0) == (high < 0):
        return math.copysign(math.pow(abs(low), 1 - share) * math.pow(abs(high), share), low)
    return low + (high - low) * share


def _crossing(function: Callable[[float], float], low: float, high: float) -> float:
    starts_negative = function(low) < 0
    for _ in range(70):
        middle = _between(low, high, 0.5)
        if middle in (low, high) or (height := function(middle)) == 0:
            break
        low, high = (middle, high) if (height < 0) == starts_negative else (low, middle)
    return middle


def _dip(function: Callable[[float], float], low: float, high: float, sign: float) -> float:
    for _ in range(50):
        left, right = _between(low, high, 0.45), _between(low, high, 0.55)
        low, high = (low, right) if sign * function(left) < sign * function(right) else (left, high)
    return (low + high) / 2
