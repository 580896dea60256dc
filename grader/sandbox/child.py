"""One child process, seen from the trusted side: a request goes in, and a reply or an ending comes out."""

import signal
import time
from abc import ABC, abstractmethod

from grader.sandbox import wire
from grader.sandbox.limits import TICK_SECONDS, Ended, Ending, Limits, Watch, out_of_memory
from grader.sandbox.runtimes import SandboxError

_MOST_ANNOUNCEMENTS = 100_000
_NODE_OUT_OF_MEMORY = {-6, -5, 134, 133}  # V8 aborts or traps


class Child(ABC):
    pid: int
    idle_bytes: int | None = None

    def __init__(self, node: bool) -> None:
        self.node = node
        self.at = ("", 0)
        """The top-level statement that it last announced."""
        self._unread = bytearray()
        self._heard = False

    @abstractmethod
    def write(self, data: bytes) -> int:
        """How many bytes it took within a tick."""

    @abstractmethod
    def read(self) -> bytes | None:
        """None if nothing came within a tick, and no bytes once the child is gone."""

    @abstractmethod
    def exit_code(self) -> int:
        """Ends the child if need be, and waits for it. Negative for a signal."""

    @abstractmethod
    def close(self) -> None: ...

    def ask(self, request: bytes, limits: Limits, share: float) -> wire.Loaded | wire.Called:
        """Raises Ended, after which the child must be closed. `share` scales the time limits."""
        unread, watch, announcements = self._unread, None, 0
        next_tick = time.monotonic() + TICK_SECONDS
        while True:
            if request:
                request = request[self.write(request) :]
            if not request:
                if (data := self.read()) == b"":
                    raise self._death(limits)
                unread += data or b""
            while len(unread) >= wire.HEADER:
                end = wire.HEADER + int.from_bytes(unread[: wire.HEADER])
                if end > limits.result_mb << 20:
                    raise Ended(Ending.CRASH, f"returned more than {limits.result_mb} MB")
                if len(unread) < end:
                    break
                try:
                    reply = wire.read_reply(bytes(unread[wire.HEADER : end]), limits.result_mb)
                except wire.WireError as error:
                    raise Ended(Ending.CRASH, str(error)) from None
                del unread[:end]
                self._heard = True
                if not isinstance(reply, wire.At):
                    return reply
                self.at = reply.file, reply.line
                if (announcements := announcements + 1) > _MOST_ANNOUNCEMENTS:
                    raise Ended(Ending.CRASH, "sent something that is not a result")
            if time.monotonic() >= next_tick:
                watch = watch or Watch(self.pid, limits, share, self.idle_bytes)
                watch.tick()
                next_tick = time.monotonic() + TICK_SECONDS / 2

    def _death(self, limits: Limits) -> Ended:
        code = self.exit_code()
        if self.node and not self._heard:  # it greets before any student code runs
            raise SandboxError(f"Node.js did not start (exit code {code}); Node 20 or later is needed")
        if self.node and code in _NODE_OUT_OF_MEMORY:
            return out_of_memory(limits)
        if code < 0:
            return Ended(Ending.CRASH, f"crashed ({signal.strsignal(-code)})")
        return Ended(Ending.CRASH, f"ended the program (exit code {code})")
