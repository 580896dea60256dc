"""Batch throughput: `grader grade` beside a fresh pytest per submission and beside Pedal's batch mode.

    python benchmarks/batch.py [--students 1000] [--scaling]

All three get the same 30 cases, the same submissions and every core. Pedal comes with the `benchmark` extra.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import thirty
from timing import BARE_PYTEST, measure

from grader.grading.pool import core_count
from grader.sandbox.limits import Limits

CONFTEST = """\
import os, runpy, types, pytest

def load(path):
    return types.SimpleNamespace(**runpy.run_path(path))

student = pytest.fixture(lambda: load(os.environ["STUDENT"]), scope="session", name="student")
reference = pytest.fixture(lambda: load(os.environ["REFERENCE"]), scope="session", name="reference")
"""
PYTEST_SAMPLE = 60


def write_class(folder: Path, students: int, looping_every: int = 0) -> Path:
    def looping(number: int) -> bool:
        return bool(looping_every) and number % looping_every == 1

    return thirty.write(
        folder, {f"s{n:05}/work.py": thirty.submission(n, looping(n)) for n in range(students)}
    )


def time_grader(course: Path, work: Path) -> tuple[float, float]:
    """The whole command, with a new gradebook: seconds, and the largest process in MB."""
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as output:
        cost = measure(Path(scratch), "--course", str(course), "grade", str(work))
        measure(Path(scratch), "--course", str(course), "report", "--json", output=output)
        output.seek(0)
        full = [json.loads(line)["score"] == 30 for line in output]
    assert full == [number % 2 == 0 for number in range(len(os.listdir(work)))], "grader's marks are wrong"
    return cost


def pytest_rate(scratch: Path, course: Path, work: Path) -> float:
    """On a sample, as each submission costs the same."""
    checks = thirty.write(scratch / "pytest", {"conftest.py": CONFTEST})
    for path in course.rglob("test_*.py"):
        shutil.copy(path, checks)

    def passes(folder: Path) -> bool:
        names = {"STUDENT": str(folder / "work.py"), "REFERENCE": str(course / "reference" / "work.py")}
        command = [sys.executable, "-m", "pytest", "-q", "--tb=line", "-p", "no:cacheprovider"]
        return not subprocess.run(
            command, cwd=checks, env=BARE_PYTEST | names, capture_output=True
        ).returncode

    sample = sorted(work.iterdir())[:PYTEST_SAMPLE]
    passes(sample[0])  # so that its rewritten checks are cached
    started = time.perf_counter()
    with ThreadPoolExecutor(core_count()) as threads:
        assert list(threads.map(passes, sample)) == [n % 2 == 0 for n in range(len(sample))]
    return len(sample) / (time.perf_counter() - started)


def pedal_rate(scratch: Path, students: int) -> float:
    """Pedal is one process, so each core gets a share of the class. Its static analysis is off."""
    reference: dict = {}
    exec(thirty.REFERENCE, reference)
    cases = [(name, xs, reference[name](xs)) for name in thirty.FUNCTIONS for xs in thirty.CASES]
    lines = [f"assert_equal(call({name!r}, {xs}), {expected}, score='+1%')" for name, xs, expected in cases]
    files = {f"{n % core_count()}/s{n}.py": thirty.submission(n) for n in range(students)}
    folder = thirty.write(
        scratch / "pedal", files | {"checks.py": "\n".join(["from pedal import *", *lines])}
    )

    def grade(core: int) -> str:
        command = [
            sys.executable,
            "-m",
            "pedal",
            "grade",
            "checks.py",
            str(folder / str(core)),
            "--skip_tifa",
        ]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout

    started = time.perf_counter()
    with ThreadPoolExecutor(core_count()) as threads:
        rows = [row for output in threads.map(grade, range(core_count())) for row in output.splitlines()]
    seconds = time.perf_counter() - started
    assert sum(row.startswith("checks.py") for row in rows) == students, rows[:3]
    return students / seconds


def scaling(scratch: Path, course: Path, students: int, seconds: float) -> None:
    larger, megabytes = time_grader(course, write_class(scratch / "larger", 10 * students))
    print(f"{10 * students:,} students: {larger:.1f} s, {larger / seconds:.1f} times as long")
    print(f"The largest process: {megabytes:.0f} MB")
    looping, _ = time_grader(course, write_class(scratch / "looping", students, looping_every=20))
    limits = (looping - seconds) * core_count() / (students / 20) / Limits().cpu_seconds
    print(f"5% with an endless loop: {looping:.1f} s, {limits:.2f} time limits for each such exercise")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3, help="the median round is reported")
    parser.add_argument("--scaling", action="store_true", help="also ten times the class, and endless loops")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch, students = Path(name), options.students
        course, work = thirty.write_course(scratch / "course"), write_class(scratch / "class", students)
        contenders = {
            "grader, confined": lambda: students / time_grader(course, work)[0],
            "a fresh pytest each": lambda: pytest_rate(scratch, course, work),
        }
        if find_spec("pedal"):
            contenders["Pedal's batch mode"] = lambda: pedal_rate(scratch, students)
        rounds = [[rate() for rate in contenders.values()] for _ in range(options.rounds)]
        rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
        print(f"{students:,} students, {core_count()} cores")
        for label, rate in zip(contenders, rates, strict=True):
            cost = 1000 * core_count() / rate
            print(f"{label:22}{rate:7.1f} a second {cost:7.1f} ms on a core  grader: {rates[0] / rate:.1f}x")
        if options.scaling:
            scaling(scratch, course, students, students / rates[0])


if __name__ == "__main__":
    main()
