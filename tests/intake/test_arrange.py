"""A file is graded whatever it was saved as, and never guessed at."""

import json

import pytest
from courses import COURSE, REFERENCE, one_exercise, verdicts

SOURCE = REFERENCE.encode()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells], "nbformat": 4})


@pytest.mark.parametrize(
    "name",
    [
        "stats (1).py",
        "Stats.PY",
        "stats.py.txt",
        "stats.py.py",
        "hw/src/stats.py",
        "stats-1.py",
        "Copy of stats.py",
        "mine.py",
    ],
)
def test_other_names_are_graded_with_a_note(grade, name):
    report = grade({name: REFERENCE})
    assert (report.score, report.all_notes) == (6, [f"{name} was graded as stats.py"])


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + SOURCE,
        SOURCE.replace(b"\n", b"\r\n"),
        SOURCE.replace(b"\n", b"\r"),
        b"# coding: latin-1\n# caf\xe9" + SOURCE,
    ],
    ids=["BOM", "CRLF", "CR", "coding line"],
)
def test_other_encodings_are_graded(grade, data):
    assert grade({"stats.py": data}).score == 6


def test_a_mac_archives_shadow_files_are_ignored(cli, write):
    work = write("work", {"hw/stats.py": REFERENCE, "__MACOSX/hw/._stats.py": b"\0\5\x16\7"})
    assert "Score 6/6" in cli("--course", write("course", COURSE), "check", work).stdout


@pytest.mark.parametrize(
    "names",
    [
        ("stats (1).py", "stats (2).py"),
        ("stats.py", "stats (1).py"),
        ("a/stats.py", "b/stats.py"),
        ("stats.py", "copy 2/stats.py"),
    ],
)
def test_two_candidates_wait_for_a_person_unless_they_agree(grade, names):
    report = grade(dict(zip(names, [REFERENCE, "def mean(xs): return 0"], strict=True)))
    assert verdicts(report) == ["needs_review"] * 3
    assert all(name in report.exercises[0].feedback.message for name in names)
    assert grade(dict.fromkeys(names, REFERENCE)).score == 6


def test_a_backup_in_a_folder_gives_way(grade):
    report = grade({"stats.py": REFERENCE, "old/stats.py": "def mean(xs): return 0"})
    assert (report.score, report.all_notes) == (6, ["stats.py was graded, not old/stats.py"])


@pytest.mark.parametrize("files", [{"stats.py": REFERENCE.encode("utf-16")}, {"hw.ipynb": "{oops"}])
def test_an_unreadable_file_is_never_a_zero(grade, files):
    report = grade(files)
    assert verdicts(report) == ["needs_review"] * 3
    assert next(iter(files)) in report.exercises[0].feedback.message


def test_a_notebook_is_graded_and_its_cells_are_named(grade):
    report = grade({"Untitled3.ipynb": notebook("%matplotlib inline", REFERENCE, "x = 1\nmean([])")})
    assert report.score == 6
    assert report.all_notes[1].startswith("Untitled3.ipynb, cell 3, line 2: skipped")


def test_a_borrowed_function_is_no_attempt_at_its_chapter(grade):
    course = COURSE | one_exercise("examples: [f(1)]", "def f(x): return x")
    report = grade({"week2.ipynb": notebook("def mean(xs): return 0", "def f(x): return x")}, course)
    assert [result.absent for result in report.exercises] == [True, True, True, False]
