"""The limit on the work that one answer may take."""

_UNITS = 400_000.0

OUT_OF_REACH = "That is too large, too small or too intricate to work out; write it more simply."


class Exhausted(Exception):
    """The budget is spent."""


class Budget:
    """Work is counted, not timed, so that a busy machine gives the same verdict. A unit is about 1 µs."""

    def __init__(self) -> None:
        self.left = _UNITS

    @property
    def is_ample(self) -> bool:
        """Whether there is room for a search that could go on without end."""
        return self.left > _UNITS / 2

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < 0:
            raise Exhausted
