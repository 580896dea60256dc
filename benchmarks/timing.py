"""Runs a whole `grader` command and measures it."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

# Without cached bytecode, every figure would mostly be compile time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
GRADER = [sys.executable, "-m", "grader"]
# The pytest to beat is the quickest one: without the plugins that happen to be installed.
BARE_PYTEST = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


def measure(folder: Path, *args: str, output: IO[str] | int = subprocess.DEVNULL) -> tuple[float, float]:
    """Seconds, and the largest of its processes in MB, sampled once a second."""
    peak, done = 0, threading.Event()

    def sample() -> None:
        nonlocal peak
        while not done.wait(1):
            with suppress(psutil.Error):
                for member in [process, *process.children(recursive=True)]:
                    peak = max(peak, member.memory_info().rss)

    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = psutil.Popen(
            [*GRADER, *args], cwd=folder, stdout=output, stderr=errors, stdin=subprocess.DEVNULL
        )
        threading.Thread(target=sample, daemon=True).start()
        code = process.wait()
        seconds = time.perf_counter() - started
        done.set()
        if code not in (0, 1):
            errors.seek(0)
            sys.exit(f"grader {' '.join(args)} failed:\n{errors.read().decode(errors='replace')}")
    return seconds, peak / 1e6
