"""Starts children, confined or not, and keeps a warm zygote for each set of libraries."""

import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Self

from grader.sandbox.child import Child
from grader.sandbox.runtimes import SandboxError

if TYPE_CHECKING:
    from grader.sandbox.forked import Zygote

_MOST_ZYGOTES = 8


class Sandbox:
    def __init__(self, confined: bool, hidden: Collection[Path] = ()) -> None:
        """`hidden` stays unreadable even where it lies among the libraries."""
        self.confined = confined
        self.hidden = hidden
        self._zygotes: dict[tuple[bool, tuple[str, ...]], Zygote] = {}

    def warm(self, node: bool = False, libraries: tuple[str, ...] = ()) -> "Zygote":
        if os.environ.get("GRADER_SANDBOX") == "portable":
            raise SandboxError("GRADER_SANDBOX is set to portable")
        if sys.platform != "linux":
            raise SandboxError("confinement needs Linux")
        from grader.sandbox.forked import Zygote

        zygote = self._zygotes.pop((node, libraries), None)
        if zygote is None or zygote.process.poll() is not None:
            if zygote:
                zygote.close()
            if len(self._zygotes) == _MOST_ZYGOTES:
                self._zygotes.pop(next(iter(self._zygotes))).close()
            zygote = Zygote(node, libraries, self.hidden)
        self._zygotes[node, libraries] = zygote  # last used, last to go
        return zygote

    def start(self, node: bool, libraries: tuple[str, ...], memory_mb: int) -> Child:
        if not self.confined:
            from grader.sandbox.spawned import SpawnedChild

            return SpawnedChild(node, libraries, memory_mb)
        zygote = self.warm(node, libraries)
        from grader.sandbox.forked import ForkedChild

        return ForkedChild(zygote, memory_mb)

    def close(self) -> None:
        while self._zygotes:
            self._zygotes.popitem()[1].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
