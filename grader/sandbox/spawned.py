"""Children for any system: a fresh process each, limited in time and memory but not confined."""

import os
import queue
import subprocess
import threading
from contextlib import suppress

import psutil

from grader.sandbox import runtimes
from grader.sandbox.child import Child
from grader.sandbox.limits import TICK_SECONDS

_START_SECONDS = 120


class SpawnedChild(Child):
    """Pipes can't be waited on with a timeout everywhere, so a thread serves each."""

    def __init__(self, node: bool, libraries: tuple[str, ...], memory_mb: int) -> None:
        super().__init__(node)
        command = runtimes.node_command() if node else runtimes.python_command("runner", libraries)
        if node:
            command.insert(1, f"--max-old-space-size={memory_mb}")
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=runtimes.environment(),
            cwd=os.path.abspath(os.sep),
        )
        self.pid = self.process.pid
        self.outgoing: queue.Queue[bytes] = queue.Queue()
        self.incoming: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self.threads = [threading.Thread(target=job, daemon=True) for job in (self._feed, self._drain)]
        for thread in self.threads:
            thread.start()
        with suppress(queue.Empty, psutil.Error):
            if greeting := self.incoming.get(timeout=_START_SECONDS):  # libraries are loaded by now
                self._unread += greeting
                self.idle_bytes = psutil.Process(self.pid).memory_info().rss
                return
        self.close()
        raise runtimes.SandboxError(f"{command[0]} did not start")

    def _feed(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while data := self.outgoing.get():
                pipe.write(data)
                pipe.flush()

    def _drain(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while data := os.read(pipe.fileno(), 1 << 16):
                self.incoming.put(data)
        self.incoming.put(b"")

    def write(self, data: bytes) -> int:
        self.outgoing.put(data)
        return len(data)

    def read(self) -> bytes | None:
        try:
            return self.incoming.get(timeout=TICK_SECONDS)
        except queue.Empty:
            return None

    def exit_code(self) -> int:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        self.close()
        return self.process.returncode

    def close(self) -> None:
        if self.process.poll() is None:
            with suppress(psutil.Error):
                for descendant in psutil.Process(self.pid).children(recursive=True):
                    descendant.kill()
            self.process.kill()
        self.process.wait()
        self.outgoing.put(b"")
        while self.read():
            pass
        for thread in self.threads:
            thread.join(1)
