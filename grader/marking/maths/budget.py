"""The limit on the work that one answer may take."""

OUT_OF_REACH = "That is too large, too small or too intricate to work out; write it more simply."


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
