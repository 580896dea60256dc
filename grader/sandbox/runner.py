"""The Python runner: answers load and call requests inside the child process. Nothing here is trusted."""

import dis
import importlib
import io
import opcode
import os
import random
import sys
import warnings
from collections.abc import Iterator, Mapping
from itertools import pairwise
from types import CodeType, FunctionType
from typing import Any, NoReturn

import msgspec

from grader.sandbox import wire
from grader.sandbox.tolerant import StudentModules

# Imported ahead so that no submission pays for them.
_COMMON = ["bisect", "copy", "dataclasses", "functools", "heapq", "itertools", "statistics", "string", "time"]
_RETURNS = {code for name, code in opcode.opmap.items() if name.startswith("RETURN_")}
_IDLE = _RETURNS | {opcode.opmap[name] for name in ("RESUME", "NOP", "LOAD_CONST")}


class _Output(io.RawIOBase):
    """Keeps the start of what is printed. The buffer in front of it keeps a flood cheap."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.room = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: max(self.room, 0)]
        self.room -= len(data)
        return len(data)


class Runner:
    def __init__(self) -> None:
        self.output = _Output()
        self.stream = io.TextIOWrapper(io.BufferedWriter(self.output), "utf-8", "backslashreplace", "\n")
        self.modules = StudentModules()
        self.replies = -1

    def serve(self, requests: int, replies: int) -> NoReturn:
        self.replies = replies
        sys.stdout = sys.stderr = self.stream
        unread = bytearray()
        while data := os.read(requests, 1 << 16):
            unread += data
            while len(unread) >= (end := wire.HEADER + int.from_bytes(unread[: wire.HEADER])):
                request, unread = unread[wire.HEADER : end], unread[end:]
                self.send(self.answer(request))
        os._exit(0)

    def send(self, data: bytes) -> None:
        while data:
            data = data[os.write(self.replies, data) :]

    def answer(self, request: bytes | bytearray) -> bytes:
        verb, *arguments = msgspec.json.decode(request)
        reply: bytes = getattr(self, verb)(*arguments)
        return reply

    def open(
        self, files: dict[str, str], allowed: list[str] | None, endless: list[Any], careful: bool
    ) -> bytes:
        def announce(file: str, line: int) -> None:
            self.send(wire.frame(wire.At(file, line)))

        skipped = [wire.Skipped(*note) for note in endless]
        self.modules.take(files, allowed, skipped, announce if careful else None)
        return b""

    def load(self, file: str) -> bytes:
        defined = vars(self.modules.load(file)).items()
        names = {name: _kind(value, self.modules.files) for name, value in defined if name[:2] != "__"}
        self.printed()
        return wire.frame(wire.Loaded(names, list(self.modules.skipped.values())))

    def call(self, file: str, name: str, args: Any, kwargs: Any, fresh: bool, output_bytes: int) -> bytes:
        if fresh:
            self.modules.reset()
            if self.modules.may_draw:
                _seed()
            self.modules.load(file)
            self.printed()
        self.output.room = output_bytes
        args = wire.decode(args, -1)
        kwargs = {key: wire.decode(value) for key, value in kwargs.items()}
        given = [*args, *kwargs.values()]
        before = wire.encode(given, -1)
        value = raised = None
        try:
            try:
                value = wire.encode_result(getattr(self.modules.load(file), name)(*args, **kwargs))
            except Exception as error:
                raised = self.modules.describe(error)
            after = wire.encode(given, -1)
            return wire.frame(wire.Called(value, raised, *self.printed(), None if after == before else after))
        except BaseException as error:
            raised = raised or self.modules.describe(error)
        return wire.frame(wire.Called(None, raised, *self.printed()))

    def uses(self, file: str, name: str) -> bytes:
        """The student's own functions that a function mentions, directly or through each other."""
        found: set[str] = set()
        queue = [getattr(getattr(self.modules.load(file), name, None), "__code__", None)]
        while queue:
            if isinstance(code := queue.pop(), CodeType):
                queue += code.co_consts
                for word in set(code.co_names) - found:
                    own = [f.__code__ for f in self._globals(word) if isinstance(f, FunctionType)]
                    own = [other for other in own if other.co_filename in self.modules.files]
                    if own and word in self._mentions(code):  # last, as disassembling is slow
                        found.add(word)
                        queue += own
        return wire.frame(wire.Called(sorted(found)))

    def _globals(self, word: str) -> list[object]:
        return [vars(module).get(word) for module in self.modules.loaded.values()]

    def _mentions(self, code: CodeType) -> Iterator[str]:
        """`stats.mean` may be the student's function, but `np.mean` and `xs.mean` are not."""
        own = {id(module) for module in self.modules.loaded.values()}
        for before, step in pairwise(dis.get_instructions(code)):
            if step.opname in ("LOAD_GLOBAL", "IMPORT_FROM"):
                yield step.argval
            elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
                owner = str(before.argval)
                if self.modules.is_own(owner) or not own.isdisjoint(map(id, self._globals(owner))):
                    yield step.argval

    def printed(self) -> tuple[str, bool]:
        """Takes what has been printed, and whether it was cut."""
        if not self.stream.closed:
            self.stream.flush()
        text, flooded = self.output.kept.decode(errors="replace"), self.output.room < 0
        self.output.kept.clear()
        self.output.room = 0
        return text, flooded


def _kind(value: object, files: Mapping[str, str]) -> str:
    if type(value) is FunctionType:
        code = value.__code__
        if code.co_names == ("NotImplementedError",) and _RETURNS.isdisjoint(code.co_code[::2]):
            return "stub"
        if _IDLE.issuperset(code.co_code[::2]) and {None, value.__doc__}.issuperset(code.co_consts):
            last = max(line or 0 for *_, line in code.co_lines())
            if "return" not in "".join(files.get(code.co_filename, "").split("\n")[last - 1 : last]):
                return "stub"  # only `pass`, `...` or a docstring
    return "function" if callable(value) else "value"


def _seed() -> None:
    """Unseeded code then gets the same mark every time."""
    random.seed(0)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(0)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(0)


def prepare(libraries: list[str]) -> Runner:
    """Imports what student code is about to, so that no check is charged for it."""
    warnings.simplefilter("ignore")
    for name in [*_COMMON, *libraries]:
        try:
            importlib.import_module(name)
        except Exception:  # the student's own import will report it
            continue
    _seed()
    sys.stdin, sys.dont_write_bytecode = io.StringIO(), True
    return Runner()


def main(libraries: list[str]) -> NoReturn:
    """Serves one submission as a spawned process, on standard input and output."""
    requests, replies, nowhere = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    runner = prepare(libraries)
    sys.addaudithook(_refuse_writing)
    os.write(replies, wire.frame(wire.At("", 0)))
    runner.serve(requests, replies)


def _refuse_writing(event: str, arguments: tuple[Any, ...]) -> None:
    """No protection: it only gives an honest stray write the verdict that it gets when confined."""
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR) and arguments[0] != os.devnull:
        raise PermissionError(13, "Permission denied", arguments[0])
