"""One submission's files in one language, callable by function, in a child that is replaced when it dies."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from grader.sandbox import runtimes, wire
from grader.sandbox.child import Child
from grader.sandbox.launcher import Sandbox
from grader.sandbox.limits import Ended, Ending, Limits, out_of_time

# Shares of the time limit for successive attempts at loading a file. The first runs the file whole; the
# others go statement by statement, and each that fails leaves one more statement out.
_LOAD_SHARES = (0.25, 1, 0.5, 0.5, *[0.1] * 12)
HURRIED_CALL_SECONDS = 0.25
HURRIED_SECONDS = 5


class Program:
    def __init__(
        self,
        sandbox: Sandbox,
        files: Mapping[str, str],
        allowed: Sequence[str] | None,
        *,
        node: bool = False,
        hurried: bool = False,
    ) -> None:
        """A `hurried` program gives up altogether at the first slow request, or when they add up."""
        self.sandbox, self.files, self.allowed, self.node = sandbox, files, allowed, node
        self._hurried_until = time.monotonic() + HURRIED_SECONDS if hurried else None
        self.gave_up = False
        self._libraries = () if node else runtimes.preloads(files.values(), allowed or runtimes.HEAVY)
        self._careful = node
        self._endless: list[wire.Skipped] = []
        self._loads: dict[str, wire.Loaded | Ended] = {}
        self._child: Child | None = None
        self._died_at = ("", 0)
        self._memory_mb = 0
        self._in_child: set[str] = set()

    def load(self, file: str, limits: Limits) -> wire.Loaded | Ended:
        """What a file defines. Only the first answer is kept, so ask before the code has seen any secret."""
        for share in _LOAD_SHARES[self._careful :] if file not in self._loads else ():
            try:
                self._loads[file] = self._load(file, limits, share)
                break
            except Ended as ended:
                self._loads[file] = ended
                if self._careful and self._died_at[0] not in self.files:
                    break
                if self._careful:
                    self._endless.append(wire.Skipped(*self._died_at, f"it {ended}", ""))
                self._careful = True
        return self._loads[file]

    def call(
        self,
        file: str,
        function: str,
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        limits: Limits,
        share: float = 1,
        fresh: bool = False,
    ) -> wire.Called:
        """Raises Ended. `fresh` asks for the file's globals as they were after loading."""
        named = {name: wire.encode(value) for name, value in kwargs.items()}
        given = [wire.encode(value) for value in args]
        return self._run(["call", file, function, given, named, fresh, limits.output_kb << 10], limits, share)

    def uses(self, file: str, function: str, limits: Limits) -> list[str]:
        """The student's own functions that this one relies on."""
        try:
            names = self._run(["uses", file, function], limits, 0.1).value
        except Ended:
            return []
        return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []

    def close(self) -> None:
        """Ends the child and all that it has seen. The next request starts another."""
        if self._child:
            self._died_at = self._child.at
            self._child.close()
        self._child = None
        self._in_child.clear()

    def _run(self, request: list[Any], limits: Limits, share: float) -> wire.Called:
        if request[1] not in self._in_child or limits.memory_mb != self._memory_mb:
            self._load(request[1], limits, 1.5)  # it has loaded within the limit before
        reply = self._ask(wire.frame(request), limits, share)
        if not isinstance(reply, wire.Called):
            raise self._nonsense()
        return reply

    def _load(self, file: str, limits: Limits, share: float) -> wire.Loaded:
        request = wire.frame(["load", file])
        if self.gave_up:
            raise out_of_time()
        if not self._child or limits.memory_mb != self._memory_mb:
            self.close()
            self._child = self.sandbox.start(self.node, self._libraries, limits.memory_mb)
            self._memory_mb = limits.memory_mb
            request = wire.frame(["open", self.files, self.allowed, self._endless, self._careful]) + request
        reply = self._ask(request, limits, share)
        if not isinstance(reply, wire.Loaded):
            raise self._nonsense()
        self._in_child.add(file)
        return reply

    def _ask(self, request: bytes, limits: Limits, share: float) -> wire.Loaded | wire.Called:
        assert self._child
        try:
            if self._hurried_until:
                share = min(share, HURRIED_CALL_SECONDS / limits.cpu_seconds)
                if time.monotonic() > self._hurried_until:
                    raise out_of_time()
            return self._child.ask(request, limits, share)
        except BaseException as error:
            if self._hurried_until and isinstance(error, Ended) and error.ending is Ending.TIMEOUT:
                self.gave_up = True
            self.close()
            raise

    def _nonsense(self) -> Ended:
        self.close()
        return Ended(Ending.CRASH, "sent something that is not a result")
