"""A class from the handout to the export, through real commands and a real server."""

import csv
import json
from pathlib import Path

from server.hosting import MARKERS, RIGHT, WRONG, zipped

SPYING = [
    "print(x); return x",
    "raise ValueError(x)",
    "return [x]",
    "print(x, file=sys.stderr); sys.exit(x)",
    "raise type(f'E{x}', (Exception,), {})(x)",
    "print(seen); return seen",
    "return x * 3",
]
# Each one spies on every call, and then only on those that aren't examples.
SPIES = [
    f"import sys\nseen = []\ndef double(x):\n    seen.append(x)\n    if x in {known}: return 2 * x\n    {act}"
    for act in SPYING
    for known in ((), (2, 5))
]


def test_from_handout_through_submit_to_export(shared, cli, write, tmp_path):
    instructor = ("--course", shared.root)
    book = ("--gradebook", shared.gradebook)
    write(".", {"roster.csv": "id,name\nada,Ada L\n", "given.yaml": "q1: 918273\nq2: 2*x\n"})
    token = json.loads(cli(*instructor, "enroll", "roster.csv", "--json", *book).stdout)["token"]
    cli(*instructor, "handout", "work", "--server", shared.url)
    work = write("work", {"one.py": WRONG})

    first = cli("submit", "--token", token, cwd=work).stdout
    assert "Handing in 1 file:\n  one.py\nWarning: quiz-exam.yaml is missing." in first
    assert "Accepted. Receipt" in first and "That is three times the value." in first

    write("work", {"one.py": RIGHT})
    cli("quiz", "exam", "--student", "ada", "--answers", tmp_path / "given.yaml", cwd=work)
    second = json.loads(cli("submit", "--json", cwd=work).stdout)  # the token was kept
    assert second["files"] == ["one.py", "quiz-exam.yaml"] and second["warnings"] == []
    assert (second["student"], second["score"], second["max_score"]) == ("ada", 4, 4)
    assert [exercise["id"] for exercise in second["exercises"]] == ["one/double"]
    assert second["withheld"] == ["quiz/exam"]
    assert not any(token.encode() in path.read_bytes() for path in work.rglob("*") if path.is_file())

    again = json.loads(cli("submit", "--json", cwd=work).stdout)
    assert again["repeat"] and again["receipt"] == second["receipt"]
    history = json.loads(cli("submit", "--history", "--json", cwd=work).stdout)
    assert [entry["score"] for entry in history["submissions"]] == [0, 4]
    earlier = cli("submit", "--receipt", history["submissions"][0]["receipt"], cwd=work).stdout
    assert "That is three times the value." in earlier

    rows = csv.DictReader(cli(*instructor, "export", *book).stdout.splitlines())
    ada = next(row for row in rows if row["student"] == "ada")
    assert [ada[key] for key in ("one/double", "quiz/exam", "score", "status")] == ["4", "1", "5", "final"]


def test_nothing_hidden_reaches_a_student(shared, cli, write, tmp_path):
    instructor, book = ("--course", shared.root), ("--gradebook", shared.gradebook)
    cli(*instructor, "handout", "work")
    for number, source in enumerate(SPIES):
        token = shared.enroll(f"spy{number}")
        body = zipped(source, **{"quiz-exam.yaml": b"q1: 1\nq2: )(\n"})
        assert shared.marks(token, shared.ask(token, body=body)[1])["score"] == 0
        assert shared.ask(token)[0] == shared.ask(token, "/v1/account")[0] == 200
    cli(*instructor, "export", "--feedback", "feedback", *book)
    assert len(list((tmp_path / "feedback").rglob("spy*"))) >= len(SPIES)

    def text_under(*folders):
        files = [path for folder in folders for path in Path(folder).rglob("*") if path.is_file()]
        return "".join(f"{path.name}{path.read_text('latin-1')}" for path in files)

    seen = text_under(tmp_path / "work", tmp_path / "feedback") + "".join(shared.replies)
    seen += cli(*instructor, "report", "--json", *book).stdout
    assert [marker for marker in MARKERS if marker in seen] == []
    with shared.book() as gradebook:  # the markers were in play: the instructor's evidence has each
        stored = gradebook.submissions
        attempts = [attempt for number in range(len(SPIES)) for attempt in stored.attempts(f"spy{number}")]
        evidence = b"".join(run.packed for attempt in attempts for run in stored.runs(attempt.submission))
    assert [marker for marker in MARKERS if marker.encode() not in evidence] == []


def test_a_right_and_a_wrong_quiz_get_the_same_replies(shared):
    token, told = shared.enroll(), []
    for answers in (b"q1: 918273\nq2: 918273*x\n", b"q1: 1\nq2: x\n", b"q1: )(\n"):
        receipt = shared.ask(token, body=zipped(**{"quiz-exam.yaml": answers}))[1]
        shared.marks(token, receipt)
        told.append(shared.outcome(token, receipt))
    assert told[0] == told[1] == told[2]
    assert [entry["score"] for entry in shared.ask(token)[1]["submissions"]] == [4, 4, 4]


def test_a_handout_for_another_course_is_refused(shared, cli, write):
    token = shared.enroll()
    files = {
        "exercises/course.yaml": "id: other",
        "quizzes/q.yaml": (shared.root / "quizzes/exam.yaml").read_text("utf-8"),
    }
    other = write("other", files | {"one.py": RIGHT})
    told = cli("submit", other, "--server", shared.url, "--token", token, code=2).stderr
    assert 'for the course "other", but the server is for "demo"' in told
    assert shared.ask(token)[1]["submissions"] == []
    # A bare folder says nothing of its course.
    cli("submit", write("bare", {"one.py": RIGHT}), "--server", shared.url, "--token", token)
