"""What one call may use, and the watch that holds a child to it from outside."""

import sys
import time
from dataclasses import dataclass
from enum import Enum

TICK_SECONDS = 0.01


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 2
    wall_seconds: float = 5
    """Running or sleeping. On Linux, waiting for a free core doesn't count."""
    memory_mb: int = 256
    output_kb: int = 4
    result_mb: int = 8


class Ending(Enum):
    TIMEOUT = "timeout"
    OUT_OF_MEMORY = "out_of_memory"
    CRASH = "crash"


class Ended(Exception):
    """The child is gone, or must go. The message completes "The call …"."""

    def __init__(self, ending: Ending, message: str) -> None:
        super().__init__(message)
        self.ending = ending


def out_of_time() -> Ended:
    return Ended(Ending.TIMEOUT, "did not finish in time")


def out_of_memory(limits: Limits) -> Ended:
    return Ended(Ending.OUT_OF_MEMORY, f"used more than {limits.memory_mb} MB of memory")


class Watch:
    """Starts once a request has taken a tick, so that the usual quick call costs nothing."""

    def __init__(self, pid: int, limits: Limits, share: float, idle_bytes: int | None) -> None:
        """`idle_bytes` is the child's size at rest, where no system limit holds its memory."""
        self.pid, self.limits, self.share, self.idle_bytes = pid, limits, share, idle_bytes
        self.cpu_at_start: float | None = None
        self.last_tick = time.monotonic()
        self.waited = 0.0

    def tick(self) -> None:
        import psutil

        try:
            process = psutil.Process(self.pid)
            with process.oneshot():
                cpu, status = sum(process.cpu_times()[:2]), process.status()
                grown = self.idle_bytes and process.memory_info().rss - self.idle_bytes
        except psutil.NoSuchProcess:
            return  # the next read finds it gone
        if self.cpu_at_start is None:
            self.cpu_at_start = cpu
        cpu -= self.cpu_at_start
        now = time.monotonic()
        elapsed, self.last_tick = (
            min(now - self.last_tick, 10 * TICK_SECONDS),
            now,
        )  # we may have been suspended
        # Only Linux tells a process that sleeps from one that waits for a core.
        knows_sleep = sys.platform == "linux"
        self.waited += 0 if knows_sleep and status == psutil.STATUS_RUNNING else elapsed
        wall = self.waited + (cpu if knows_sleep else 0)
        if grown and grown > self.limits.memory_mb << 20:
            raise out_of_memory(self.limits)
        if cpu > self.limits.cpu_seconds * self.share or wall > self.limits.wall_seconds * self.share:
            raise out_of_time()
