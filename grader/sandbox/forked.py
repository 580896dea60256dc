"""Confined children, forked by a zygote. Linux only."""

import os
import socket
import struct
import subprocess
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.sandbox import runtimes
from grader.sandbox.child import Child
from grader.sandbox.limits import TICK_SECONDS
from grader.sandbox.runtimes import SandboxError

_TICK = struct.pack("ll", 0, int(TICK_SECONDS * 1e6))
_NODE_IDLE_BYTES = 48 << 20


class Zygote:
    def __init__(self, node: bool, libraries: tuple[str, ...], hidden: Collection[Path]) -> None:
        """Returns while the process is still starting, so that the caller can get on."""
        self.node = node
        self.ready = False
        command = runtimes.node_command() if node else []
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.process = subprocess.Popen(
                runtimes.python_command("zygote", libraries),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=runtimes.environment() | {"LD_BIND_NOW": "1"},  # or each child would link what it calls
                cwd="/",
                # Out of Ctrl-C's reach. In a session of its own, Linux would disregard a worker's niceness.
                process_group=0,
            )
        try:
            from grader.sandbox import policy

            filters = policy.filters(node)
            with open(policy.ruleset(hidden, Path(command[0]) if node else None), "rb", 0) as ruleset:
                socket.send_fds(
                    self.control, [msgspec.msgpack.encode([*filters, command])], [ruleset.fileno()]
                )
        except Exception as error:  # no Landlock in the kernel, no libseccomp on the system
            self.close()
            raise SandboxError(str(error)) from error

    def ask(self, request: bytes, *channels: int) -> int:
        try:
            if not self.ready and (greeting := self.control.recv(999)) != b"ready":
                raise SandboxError(greeting.decode() or "the sandbox process did not start")
            self.ready = True
            socket.send_fds(self.control, [request], channels)
            return int(self.control.recv(32))
        except (OSError, ValueError):
            self.close()
            raise SandboxError("the sandbox process was ended from outside") from None

    def close(self) -> None:
        self.control.close()
        self.process.kill()
        self.process.wait()


class ForkedChild(Child):
    def __init__(self, zygote: Zygote, memory_mb: int) -> None:
        super().__init__(zygote.node)
        self.zygote = zygote
        self.idle_bytes = _NODE_IDLE_BYTES if zygote.node else None  # its address space limit is loose
        self.reaped = False
        self.channel, theirs = socket.socketpair()
        with theirs:
            try:
                self.pid = zygote.ask(b"f%d" % memory_mb, theirs.fileno())
            except BaseException:
                self.channel.close()
                raise
        # The kernel's own timeouts save a poll on every call.
        self.channel.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, _TICK)
        self.channel.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, _TICK)

    def write(self, data: bytes) -> int:
        try:
            return self.channel.send(data, socket.MSG_NOSIGNAL)
        except BlockingIOError:
            return 0
        except ConnectionError:
            return len(data)  # the read that follows finds out why

    def read(self) -> bytes | None:
        try:
            return os.read(self.channel.fileno(), 1 << 16)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def exit_code(self) -> int:
        self.reaped = True
        return self.zygote.ask(b"s%d" % self.pid)

    def close(self) -> None:
        if not self.reaped:
            with suppress(OSError):  # a zygote that is gone has taken its children with it
                self.zygote.control.send(b"k%d" % self.pid, socket.MSG_NOSIGNAL)
        self.channel.close()
