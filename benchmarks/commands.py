"""How long each command keeps its user waiting, beside `pytest --help` in the same run.

python benchmarks/commands.py
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pexpect
import thirty
from timing import BARE_PYTEST, GRADER, measure

from grader.course.load import bundled_root, load_course

ROUNDS = 9


def compare(label: str, run: Callable[[], float], folder: Path, rounds: int = ROUNDS) -> None:
    """Turn about with the yardstick, as a shared machine's speed drifts."""
    pairs = [(run(), pytest_help(folder)) for _ in range(rounds)]
    seconds, ratio = statistics.median(a for a, _ in pairs), statistics.median(a / b for a, b in pairs)
    print(f"{label:34}{1000 * seconds:7.0f}{ratio:18.2f}")


def pytest_help(folder: Path) -> float:
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "pytest", "--help"], cwd=folder, env=BARE_PYTEST, capture_output=True
    )
    return time.perf_counter() - started


def in_terminal(folder: Path, *args: str) -> pexpect.spawn:
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    return pexpect.spawn(GRADER[0], [*GRADER[1:], *args], cwd=folder, env=env, encoding="utf-8")


def first_question(folder: Path, quiz: str) -> float:
    started = time.perf_counter()
    with in_terminal(folder, "quiz", quiz, "--restart") as child:
        child.expect("Question 1 of")
        return time.perf_counter() - started


@contextmanager
def watching(folder: Path, course: Path) -> Iterator[Callable[[], float]]:
    """Gives a function that times a save, from the write to the new result on the screen."""
    right, digits = thirty.submission(0), count(1)

    def save() -> float:
        time.sleep(0.3)
        shown = str(next(digits)) * 3
        started = time.perf_counter()
        (folder / "work.py").write_text(f"{right}\ndef mean(xs): return {shown}\n")
        child.expect(shown)
        return time.perf_counter() - started

    thirty.write(folder, {"work.py": f"{right}\ndef mean(xs): return 0\n"})
    with in_terminal(folder, "--course", str(course), "check", "--watch") as child:
        child.expect("quit")
        child.expect("returned")
        yield save


def workspaces(scratch: Path) -> dict[str, list[str]]:
    """Arguments for `check`, on right work of every kind."""
    root = bundled_root()
    course, alternatives = load_course(root), root / "reference" / "alternatives"
    plain = shutil.copytree(alternatives / "plain", scratch / "plain")
    cells = [{"cell_type": "code", "source": course.reference["stats.py"]}]
    notebook = thirty.write(scratch / "notebook", {"stats.ipynb": json.dumps({"cells": cells})})
    return {
        **{chapter: [str(plain), "--only", chapter] for chapter in course.chapters},
        "the whole course": [str(plain)],
        "the whole course, NumPy": [str(alternatives / "numpy")],
        "the whole course, zipped": [shutil.make_archive(str(plain), "zip", plain)],
        "stats, JavaScript": [str(alternatives / "javascript"), "--only", "stats"],
        "stats, a notebook": [str(notebook), "--only", "stats"],
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["GRADER_DATA_DIR"] = str(scratch / "data")
        course = thirty.write_course(scratch / "course")
        work = thirty.write(scratch / "work", {"work.py": thirty.submission(1)})
        checks = {f"check {label}": ["check", *args] for label, args in workspaces(scratch).items()}
        commands = {
            "--help": ["--help"],
            "list": ["list"],
            "show": ["show", "stats/softmax"],
            "hint": ["hint", "stats/softmax"],
            "check 30 cases": ["--course", str(course), "check", str(work)],
            **checks,
            "submit, to a zip": ["submit", "plain"],
            "verify one exercise": ["verify", "--only", "stats/softmax"],
            "handout": ["handout", "handout"],
        }
        runs = {label: lambda args=args: measure(scratch, *args)[0] for label, args in commands.items()}
        for quiz in load_course(bundled_root()).quizzes:
            runs[f"first question, {quiz}"] = lambda quiz=quiz: first_question(scratch, quiz)
        print(f"{'':34}{'ms':>7}{'of pytest --help':>18}")

        for label, run in runs.items():
            compare(label, run, scratch)
        with watching(scratch / "watched", course) as save:
            compare("a save in watch mode", save, scratch)
        compare("verify the whole course", lambda: measure(scratch, "verify")[0], scratch, rounds=1)


if __name__ == "__main__":
    main()
