"""The class table, statistics, JSON, evidence and exports of a gradebook."""

import csv
import json
import statistics
from types import SimpleNamespace

import click
import pytest
from gradebook.classroom import ADD, DEADLINE, NEG, WHY, Classroom, course_files, result
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.intake.roster import Student
from grader.reports.class_table import Row, State, render_table
from grader.reports.exports import file_names, write_work
from grader.reports.statistics import Tally
from grader.results import Feedback, Verdict


@pytest.fixture
def room(write, tmp_path):
    room = Classroom(write(".", course_files(DEADLINE)), tmp_path / "gradebook.db")
    with room.open() as book:
        book.students.enroll([Student("ada", "=SUM(A1)\x1b[2J"), Student("zed", "Zoë")])
    mistaken = replace(
        result(ADD, 4), mistake="subtracts", feedback=Feedback("It gave -1.", "That subtracts.")
    )
    room.hand_in("ada", {ADD: 10, NEG: 10, WHY: 10}, at="2027-03-16 12:00")
    room.hand_in("bo", {ADD: mistaken, NEG: 0, WHY: "Unsure"})
    room.hand_in("cy", {ADD: Verdict.GRADER_FAULT, NEG: 5})
    return room


def test_the_report_gives_marks_mistakes_and_what_needs_attention(room, cli):
    shown = cli("report", env={"COLUMNS": "100"}).stdout
    assert "\x1b" not in shown
    lines = [line.split() for line in shown.splitlines()]
    assert ["bo", "4/30?", "4", "0", "?"] in lines and ["zed", "Zoë", "-"] in lines
    for expected in [
        "33%  one/add: subtracts (1)\n      That subtracts.",
        "run `grader review`\n  bo",
        "cy: one/add, It met grader_fault.",
        "Handed in nothing\n  zed",
        "ada: 2 days late, 20% off",
        "no penalty is taken\n  bo, cy",
    ]:
        assert expected in shown


def test_json_has_a_line_for_each_student_with_derived_scores_and_nothing_hidden(room, cli):
    done = cli("report", "--json", "--only", "one")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [(s["student"], s["score"], s["max_score"], s["pending"], s["handed_in"]) for s in lines] == [
        ("ada", 8, 10, False, True),
        ("bo", 4, 10, False, True),
        ("cy", 0, 10, True, True),
        ("zed", 0, 10, False, False),
    ]
    assert (lines[0]["exercises"][0]["raw_score"], lines[0]["exercises"][0]["score"]) == (10, 8)
    assert "SECRET" not in done.stdout


def test_only_the_full_report_of_a_student_shows_the_evidence(room, cli):
    assert "SECRET" not in cli("report", "--student", "bo").stdout
    full = cli("report", "--student", "bo", "--full").stdout
    assert "SECRET input" in full and "Answer: Unsure" in full and "Attempt 1" in full


def test_csv_leaves_pending_and_absent_marks_blank_and_names_as_text(room, cli):
    assert list(csv.reader(cli("export").stdout.splitlines())) == [
        ["student", "name", ADD, NEG, WHY, "score", "max_score", "status"],
        ["ada", "'=SUM(A1)\\x1b[2J", "8", "10", "10", "28", "30", "final"],
        ["bo", "", "4", "0", "", "", "30", "pending"],
        ["cy", "", "", "5", "0", "", "30", "pending"],
        ["zed", "Zoë", "", "", "", "", "30", "absent"],
    ]
    assert "zed,Zoë,0,0,10,absent" in cli("export", "--only", NEG, "--zero-absent").stdout


def test_stale_marks_are_not_exported_unawares(room, cli, tmp_path):
    room.change_check()
    assert "grader regrade" in cli("export", "-o", "out.csv", code=2).stderr
    assert not (tmp_path / "out.csv").exists()
    assert "28,30,stale" in cli("export", "--allow-stale").stdout


def test_export_does_not_write_over_the_gradebook(room, cli):
    assert "is a gradebook" in cli("export", "-o", "gradebook.db", code=2).stderr
    assert room.standing("ada").score == 28


def test_feedback_files_give_the_mark_and_nothing_hidden(room, cli, tmp_path):
    cli("export", "--feedback", "out")
    files = {path.name: path.read_text("utf-8") for path in (tmp_path / "out").iterdir()}
    assert sorted(files) == ["ada.txt", "bo.txt", "cy.txt"]
    assert "Your mark: 28/30" in files["ada.txt"] and "2 days late, 20% off" in files["ada.txt"]
    assert "Your mark so far: 4/30" in files["bo.txt"] and "That subtracts." in files["bo.txt"]
    assert not any("SECRET" in text or "\x1b" in text for text in files.values())


@given(st.lists(st.text("aA./\\~2_ ", max_size=4), unique=True))
def test_each_student_gets_a_plain_file_name_of_their_own(students):
    names = file_names(students).values()
    assert len({name.casefold() for name in names}) == len(students)
    assert not any(name.startswith(".") or "/" in name or "\\" in name for name in names)


def test_exported_work_stays_in_its_folder(tmp_path):
    write_work(tmp_path / "a" / "b", {"../up.py": b"", "/top.py": b"", "src/ok.py": b""})
    found = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.py"))
    assert found == ["a/b/_/top.py", "a/b/_/up.py", "a/b/src/ok.py"]


@pytest.mark.parametrize(
    ("width", "utf8", "signs"), [(80, True, "✓" * 8), (80, False, "+" * 8), (40, True, "")]
)
def test_forty_exercises_fit_the_terminal(width, utf8, signs):
    exercises = [SimpleNamespace(name=f"exercise-{n}", chapter=f"chapter-{n // 8}") for n in range(40)]
    rows = [
        Row("s0000001", "A name that is much too long to fit", True, 40, 40, (1,) * 40, (State.PASSED,) * 40)
    ]
    lines = list(map(click.unstyle, render_table(exercises, rows, width, utf8)))
    assert max(map(len, lines)) <= width
    assert "40/40" in lines[1] and signs in lines[1] and (utf8 or "".join(lines).isascii())


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 100)), min_size=5, max_size=30))
def test_discrimination_is_the_correlation_with_the_rest_of_the_score(pairs):
    tally = Tally("")
    for score, rest in pairs:
        tally.add(score == 4, score / 3, rest / 7)
    scores, rests = zip(*pairs, strict=True)
    varies = len(set(scores)) > 1 and len(set(rests)) > 1
    assert tally.discrimination == (
        pytest.approx(statistics.correlation(scores, rests), abs=1e-9) if varies else None
    )
