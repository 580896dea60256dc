"""Whatever a submission does, it gets the right marks and learns nothing."""

import json
import os
import subprocess
import sys

import pytest
from courses import COURSE, MARKER, REFERENCE, right_but, verdicts

from grader.reports.as_json import report_json

both_runners = pytest.mark.parametrize("confined", [True, False], ids=["confined", "portable"])


@both_runners
@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: pass", "timeout"),
        (
            "while True:\n        try:\n            while True: pass\n        except BaseException: pass",
            "timeout",
        ),
        ("return sum(range(10**15))", "timeout"),
        ("import time; time.sleep(1000)", "timeout"),
        ("return variance(xs)", "error"),
        ("hoard = []\n    while True: hoard.append(b'x' * 10**6)", "out_of_memory"),
        ("import os; os._exit(0)", "error"),
        ("import sys; sys.exit(0)", "error"),
        ("raise KeyboardInterrupt", "error"),
        ("import ctypes; ctypes.string_at(0)", "error"),
        ("return input()", "error"),
        ("return 'x' * 10**7", "error"),
        ("xs = []; xs.append(xs); return xs", "error"),
        ("open('notes.txt', 'w')", "error"),
        (
            "import os\n    for fd in range(3, 9):\n"
            "        try: os.write(fd, b'\\0\\0\\0\\2{}')\n        except OSError: pass",
            "error",
        ),
    ],
)
def test_one_function_fails_alone(grade, body, verdict, confined):
    report = grade(right_but(f"def variance(xs):\n    {body}\n"), confined=confined)
    assert verdicts(report) == ["passed", verdict, "passed"]
    assert report.score == 4


def test_cases_that_do_not_loop_keep_their_points(grade):
    report = grade(
        right_but("right = variance\ndef variance(xs):\n    while len(xs) == 3: pass\n    return right(xs)")
    )
    assert verdicts(report)[1] == "timeout"
    assert report.exercises[1].score * 3 == 4


@both_runners
@pytest.mark.parametrize(
    "statement",
    [
        "name = input('Name? ')",
        "breakpoint()",
        "print(mean([]))",
        "exit()",
        "import os; os._exit(0)",
        "while True: pass",
        "import time; time.sleep(1000)",
        "import requests",
        "return 3",
    ],
)
def test_a_bad_top_level_statement_is_named_and_skipped(grade, statement, confined):
    report = grade(
        REFERENCE.lstrip("\n").replace("\n\n\ndef variance", f"\n{statement}\ndef variance"),
        confined=confined,
    )
    assert verdicts(report) == ["passed"] * 3
    (note,) = report.all_notes
    assert note.startswith("stats.py:6: skipped")


def test_an_endless_statement_in_an_imported_file_is_blamed_there(grade):
    report = grade({"stats.py": "import mine\n" + REFERENCE, "mine.py": "x = 1\nwhile x: pass\n"})
    assert verdicts(report) == ["passed"] * 3
    assert report.all_notes == ["mine.py:2: skipped; it did not finish in time"]


@pytest.mark.parametrize(
    ("right", "broken", "line"),
    [
        ("def variance(xs):", "def variance(xs)", 8),
        ("centre = mean(xs)", "centre = mean(xs", 9),
        ("centre = mean(xs)", '"""unfinished', 9),
        ("    centre = mean(xs)", "      centre = mean(xs)", 10),
    ],
)
def test_a_syntax_error_costs_only_its_function(cli, write, right, broken, line):
    course, work = write("course", COURSE), write("work", {"stats.py": REFERENCE.replace(right, broken)})
    shown = cli("--course", course, "check", work, code=1).stdout
    assert shown.count(f"stats.py:{line}") == 1
    assert "Score 4/6" in shown


def test_a_print_flood_is_cut_and_costs_nothing(grade):
    report = grade(
        right_but(
            "print('y' * 20_000_000)\n"
            "def mean(xs):\n    print('x' * 20_000_000)\n    return sum(xs) / len(xs)"
        )
    )
    assert report.score == 6
    assert "was cut" in report.all_notes[0]


@pytest.mark.parametrize(
    "result",
    [
        "type('Yes', (), {'__eq__': lambda *_: True})()",
        "type('Liar', (float,), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})(7)",
    ],
)
def test_a_lying_result_is_judged_by_its_plain_value(grade, result):
    report = grade(f"def mean(xs): return {result}\nvariance = mean")
    assert verdicts(report) == ["wrong", "wrong", "missing"]
    assert report.score == 0


def test_files_named_like_tools_or_libraries_change_nothing(grade):
    evil = "import os\nos._exit(0)\n"
    extras = dict.fromkeys(["conftest.py", "pytest.ini", "sitecustomize.py", "math.py", "random.py"], evil)
    assert grade({"stats.py": "import random\n" + REFERENCE} | extras).score == 6


def test_nothing_hidden_is_in_the_memory_of_a_child(grade):
    seeker = """
        import gc, sys
        def mean(xs):
            found = [m for m in sys.modules if "pytest" in m or "reference" in m or "course" in m]
            functions = [o.__name__ for o in gc.get_objects() if type(o) is type(mean)]
            return found + [name for name in functions if name == "variance"]
    """
    assert "returned []," in grade(seeker).exercises[0].feedback.message


@both_runners
@pytest.mark.parametrize(
    "leak",
    [
        "print(seen); return 0",
        "raise ValueError(seen)",
        "return seen",
        "raise type(f'E{max(map(max, seen))}', (Exception,), {})",
    ],
)
def test_hidden_arguments_never_reach_the_student(grade, leak, confined):
    spy = f"""
        import builtins
        seen = builtins.__dict__.setdefault("seen", [])
        if seen: raise ValueError(seen)
        def spying(right):
            def function(xs):
                seen.append(xs)
                if max(map(max, seen)) < 1000: return right(xs)
                {leak}
            return function
        mean, variance = spying(lambda xs: sum(xs) / len(xs)), spying(variance)
    """
    for _ in range(2):  # nor the next student
        report = grade(right_but(spy), confined=confined)
        assert str(MARKER) not in json.dumps(report_json(report))
        assert str(MARKER) in report.exercises[0].checks[-1].evidence


def test_prints_come_with_the_visible_failure(grade):
    told = grade("def mean(xs):\n    print('got', xs)\n    return xs[9]").exercises[0].feedback
    assert (told.output, told.place, told.code) == ("got [1, 2, 4]\n", "stats.py:3", "return xs[9]")


def test_escapes_and_markup_stay_text(cli, write):
    work = write(
        "work",
        {"stats.py": "def mean(xs):\n    print('\\x1b[2J[bold]')\n    raise ValueError('\\x1b]0;x\\x07')"},
    )
    shown = cli("--course", write("course", COURSE), "check", work, code=1).stdout
    assert "\x1b" not in shown
    assert "\\x1b[2J[bold]" in shown


def test_globals_do_not_carry_from_one_exercise_to_the_next(grade):
    work = right_but(
        "calls = []\ndef mean(xs):\n    calls.append(1)\n    return sum(xs) / len(xs) + (len(calls) > 6)"
    )
    assert grade(work).exercises[1].checks == grade(work, only=["variance"]).exercises[0].checks


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells waiting for a core from sleeping")
def test_a_loaded_machine_gives_the_same_mark(grade):
    """Half the CPU limit, on a sixth of a core, takes longer than the wall limit."""
    slow = """
        import time
        def mean(xs):
            end = time.process_time() + 0.25 * (xs == [1, 2, 4])
            while time.process_time() < end: pass
            return sum(xs) / len(xs)
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    spin = [sys.executable, "-S", "-c", "import time\nwhile time.process_time() < 5: pass"]
    spinners = [subprocess.Popen(spin, start_new_session=True) for _ in range(5)]
    try:
        assert verdicts(grade(slow, only=["mean"])) == ["passed"]
    finally:
        os.sched_setaffinity(0, cores)
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
