"""The limit on the work that one answer may take."""


class Exhausted(Exception):
    """The budget is spent."""


class Budget:
    """Work is counted, not timed, so that a busy machine gives the same verdict. A unit is about 1 µs."""

    def __init__(self) -> None:
        self.left = 400_000.0

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < 0:
            raise Exhausted
