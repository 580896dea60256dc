"""An instructor's term through the real commands, from the LMS's zip to the CSV that it takes back."""

import csv
import json
import signal
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing, suppress
from random import Random

import pytest

COURSE = {
    "exercises/course.yaml": """
        id: term
        timezone: Europe/Berlin
        deadlines:
          - {due: "2027-03-14 17:00", penalty_per_day: 10%, max_penalty: 40%}
    """,
    "exercises/one/size.yaml": """
        title: Size
        file: sizes.py
        functions: ["size(x: float) -> float"]
        points: 4
        prompt: How far is x from zero?
        examples: [size(2)]
        cases: [size(31337)]
    """,
    "exercises/one/why.yaml": """
        title: Why
        file: answers.yaml
        points: 2
        prompt: Why is a size never negative?
        rubric: {answer: It is a distance.}
    """,
    "exercises/two/twice.yaml": """
        title: Twice
        file: twice.py
        functions: ["twice(x: float) -> float"]
        points: 3
        prompt: Double x.
        examples: [twice(2)]
    """,
    "reference/sizes.py": "def size(x):\n    return abs(x)\n",
    "reference/twice.py": "def twice(x):\n    return 2 * x\n",
}
RIGHT, LAZY, TWICE = (
    COURSE["reference/sizes.py"],
    "def size(x):\n    return x\n",
    COURSE["reference/twice.py"],
)
CANVAS_EXPORT = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (4567),Essay (4568)
    Points Possible,,,,,6.00,10.00
"One, Student",101,001,s1,A,,9.00
"Two, Student",102,002,s2,A,,EX
"Three, Student",103,003,s3,A,,
"Four, Student",104,004,s4,A,,
"Five, Student",105,005,s5,A,1.50,
"Six, Student",106,006,s6,A,,7.00
"""


def make_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def scores(done):
    return {line["student"]: line["score"] for line in map(json.loads, done.stdout.splitlines())}


def test_a_whole_term(cli, write, tmp_path):
    write(".", COURSE | {"canvas.csv": CANVAS_EXPORT})
    cell = {"cell_type": "code", "source": ["%matplotlib inline\n", RIGHT]}
    make_zip(
        tmp_path / "submissions.zip",
        {
            "onestudent_101_9001_sizes.py": RIGHT,
            "onestudent_101_9002_answers.yaml": "why: It measures a length\n",
            "twostudent_LATE_102_9003_Sizes (1)-1.py": LAZY,
            "twostudent_LATE_102_9004_answers.yaml": "why: it measures a length.\n",
            "threestudent_103_9005_week1.ipynb": json.dumps({"nbformat": 4, "cells": [cell]}),
            "fourstudent_104_9006_sizes.py": "def size(x):\n    return None\n",
            "fivestudent_105_9007_sizes.py": RIGHT,
            "fivestudent_105_9008_answers.yaml": "why: Because of the bars\n",
            "stray.txt": "",
        },
    )
    cli("enroll", "canvas.csv")
    assert "sizes.py <- Sizes (1)-1.py" in cli("grade", "submissions.zip", "--dry-run").stdout

    graded = cli("grade", "submissions.zip", "--only", "one", "--json")
    assert scores(graded) == {"101": 4, "102": 4, "103": 4, "104": 0, "105": 4}
    assert "31337" not in graded.stdout
    for expected in ("Course: term", "stray.txt", "not in this source\n  106", "no penalty is taken\n  102"):
        assert expected in graded.stderr
    assert "31337" in cli("report", "--student", "s4", "--full").stdout

    cli("review", input="full\nskip\n")
    cli("override", "104", "one/size", "1", "--reason", "The idea was there")

    spec = tmp_path / "exercises/one/size.yaml"
    spec.write_text(spec.read_text("utf-8").replace("[size(31337)]", "[size(31337), size(-3)]"), "utf-8")
    preview = cli("regrade", "--dry-run").stdout
    assert "102 Two, Student: 6/6 -> 4/6 (-2)" in preview and "1 student would move" in preview
    assert "grader regrade" in cli("export", code=2).stderr
    assert "graded again since\n  104: one/size" in cli("regrade").stdout
    assert "up to date" in cli("regrade").stdout

    exported = cli("export", "--lms", "canvas.csv", "--column", "Week 1")
    rows, expected = (list(csv.reader(text.splitlines())) for text in (exported.stdout, CANVAS_EXPORT))
    for row, mark in zip(expected[2:], ["6", "4", "4", "1", "1.50", ""], strict=True):
        row[5] = mark
    assert rows == expected
    assert "grader review`\n  105" in exported.stderr

    cli("grade", write("week2", {"s1/twice.py": TWICE, "s6/twice.py": TWICE}))
    assert scores(cli("report", "--json")) == {"101": 9, "102": 4, "103": 4, "104": 1, "105": 4, "106": 3}


def test_a_timed_download_is_penalised_until_an_extension(cli, write, tmp_path):
    write(".", COURSE)
    attempts = {
        "Week 1_s1_attempt_2027-03-14-16-59-00_sizes.py": RIGHT,
        "Week 1_s2_attempt_2027-03-23-09-00-00_sizes.py": RIGHT,
    }
    download = make_zip(tmp_path / "download.zip", attempts)
    assert scores(cli("grade", download, "--only", "size", "--json")) == {"s1": 4, "s2": 2.4}
    cli("extend", "s2", "--days", "8")
    assert scores(cli("report", "--json")) == {"s1": 4, "s2": 3.6}


def test_a_fault_of_the_course_is_pending_and_exits_2_after_printing(cli, write):
    write(".", COURSE | {"reference/twice.py": "def twice(x):\n    return x / 0\n"})
    work = write("class", {"s1/twice.py": TWICE, "s2/twice.py": TWICE})
    done = cli("grade", work, "--only", "two", "--json", code=2)
    assert [line["pending"] for line in map(json.loads, done.stdout.splitlines())] == [True, True]
    write(".", COURSE)
    cli("regrade")
    assert scores(cli("report", "--json")) == {"s1": 3, "s2": 3}


def records(path):
    """Everything in a gradebook but its times, and the order in which runs finished."""
    queries = [
        "SELECT * FROM students",
        "SELECT * FROM submissions",
        "SELECT id, student, submission, scope FROM attempts",
        "SELECT submission, exercise, digest, confined, result FROM runs",
    ]
    with closing(sqlite3.connect(path)) as connection:
        return [sorted(connection.execute(query)) for query in queries]


def runs_in(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as book:
        return book.execute("SELECT count(*) FROM runs").fetchone()[0]
    return 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_batch_carries_on_to_the_same_gradebook(cli, write, tmp_path):
    write(".", COURSE)
    sources = (RIGHT, "def size(x):\n    return -x\n")
    work = write("class", {f"s{n:03}/sizes.py": f"{sources[n % 2]}# {n}\n" for n in range(260)})
    grade = ["grade", str(work), "--only", "size", "--json"]
    started = time.monotonic()
    undisturbed = cli(*grade, "--gradebook", "whole.db").stdout
    whole, rng, book = time.monotonic() - started, Random(1), tmp_path / "gradebook.db"

    def start():
        command, nowhere = [sys.executable, "-m", "grader", *grade], subprocess.DEVNULL
        return subprocess.Popen(command, cwd=tmp_path, stdout=nowhere, stderr=nowhere)

    for share in sorted(rng.uniform(0.05, 0.4) for _ in range(3)):
        with start() as process:
            time.sleep(share * whole)
            process.send_signal(signal.SIGKILL)
    # Whatever the machine's speed, one kill comes just after some runs were stored.
    with start() as process:
        while process.poll() is None and not runs_in(book):
            time.sleep(0.01)
        process.send_signal(signal.SIGKILL)
    assert runs_in(book) > 0
    assert cli(*grade).stdout == undisturbed
    assert records(book) == records(tmp_path / "whole.db")


def test_a_graded_quiz_is_reviewed_and_its_key_stays_hidden(cli, write):
    quiz = """
        title: Sizes
        graded: true
        questions:
          - {id: q1, type: number, prompt: "How far is -86421 from zero?", answer: "86421"}
          - {id: q2, type: number, prompt: "How far is 2 from zero?", answer: "2"}
    """
    write(".", {"quizzes/sizes.yaml": quiz})
    work = write(
        "class", {"s1/quiz-sizes.yaml": "q1: far ((\nq2: 2\n", "s2/quiz-sizes.yaml": "q1: 1\nq2: 2\n"}
    )
    assert "86421" not in cli("grade", work, "--json").stdout
    shown = cli("review", input="half\n").stdout
    assert "Key: 86421" in shown and "far ((" in shown
    assert scores(cli("report", "--json")) == {"s1": 1.5, "s2": 1}
    assert ["q2", "2", "100%", "-"] in [line.split() for line in cli("report").stdout.splitlines()]


def test_every_attempt_in_one_download_counts(cli, write):
    attempts = {
        "ada_attempt_2027-03-13": ("sizes.py", RIGHT),
        "ada_attempt_2027-03-20": ("sizes.py", RIGHT + "#"),
    }
    attempts |= {"bo_attempt_2027-03-12": ("sizes.py", RIGHT), "bo_attempt_2027-03-13": ("twice.py", TWICE)}
    write(
        ".", COURSE | {f"download/HW_{who}-10-00-00_{file}": text for who, (file, text) in attempts.items()}
    )
    assert scores(cli("grade", "download", "--json")) == {"ada": 4, "bo": 7}


def test_the_wrong_source_lowers_no_mark_in_silence(cli, write):
    write(".", COURSE | {"new/ada/sizes.py": RIGHT, "old/ada/sizes.py": "def size(x): return 0"})
    write("old", {"bo/essay.py": "words = 1"})
    cli("grade", "new", "--only", "one/size")
    told = " ".join(cli("grade", "old", "--only", "one/size").stdout.split())
    assert "grade the earlier one again ada: one/size" in told and "course and --only bo" in told
    assert scores(cli("grade", "new", "--only", "one/size", "--json")) == {"ada": 4}


@pytest.mark.usefixtures("linux")
def test_a_full_disk_for_the_output_is_said_once(cli, write, tmp_path):
    write(".", COURSE)
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "grader", "list"]
        done = subprocess.run(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "grader: No space left on device\n")
