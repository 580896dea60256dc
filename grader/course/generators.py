"""The functions that a call in a spec may use to draw its arguments."""

import string
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Generators:
    """Numbers are multiples of 1/64, which float32 holds exactly, so that it is judged fairly."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def integer(self, low: int, high: int) -> int:
        return self.rng.randint(low, high)

    def integers(self, count: int, low: int, high: int) -> list[int]:
        return [self.integer(low, high) for _ in range(count)]

    def number(self, low: float, high: float) -> float:
        return min(max(round(self.rng.uniform(low, high) * 64) / 64, float(low)), float(high))

    def numbers(self, count: int, low: float, high: float) -> list[float]:
        return [self.number(low, high) for _ in range(count)]

    def distinct(self, count: int, low: float, high: float) -> list[float]:
        return [step / 64 for step in self.rng.sample(range(round(low * 64), round(high * 64) + 1), count)]

    def distribution(self, count: int, zeros: int = 0) -> list[float]:
        """`count` different positive probabilities, shuffled among `zeros` zeros."""
        weights = self.rng.sample(range(1, 100 + count), count)
        whole = sum(weights)
        return self.shuffled([weight / whole for weight in weights] + [0.0] * zeros)

    def word(self, shortest: int = 3, longest: int = 8) -> str:
        return "".join(self.rng.choices(string.ascii_lowercase, k=self.integer(shortest, longest)))

    def words(self, count: int) -> list[str]:
        return [self.word() for _ in range(count)]

    def one_of(self, *options: T) -> T:
        return self.rng.choice(options)

    def position(self, items: Sequence[object]) -> int:
        return self.rng.randrange(len(items))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.rng.sample(items, len(items))


NAMES = frozenset({"rng", *(name for name in vars(Generators) if not name.startswith("_"))})
