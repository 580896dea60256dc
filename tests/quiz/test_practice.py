import json
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from grader.errors import UserError
from grader.quiz.attempts import Answered, Attempt, History
from grader.quiz.draw import draw_quiz
from grader.quiz.marks import mark_answer
from grader.quiz.schedule import schedule
from grader.results import Verdict


@pytest.fixture
def quiz(animals, cli):
    return lambda *args, **more: cli("quiz", *args, cwd=animals.root, **more)


def verdicts(done):
    return {question["id"]: question["verdict"] for question in json.loads(done.stdout)["questions"]}


def test_an_answers_file_gives_json_with_every_verdict(animals, quiz, tmp_path):
    asked = draw_quiz(animals, "warm-up", 7)
    letter = asked[0].options.labels[asked[0].options.texts.index("Whale")]
    text = f"pick: {letter}\ntruth: maybe\nseveral:\n - TWO\nfresh: {asked[4].question.answer}\nwhy: The sea"
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    done = quiz("warm-up", "--seed", 7, "--answers", tmp_path / "a.yaml", "--json")
    result = json.loads(done.stdout)
    assert (result["score"], result["max_score"]) == (3.5, 9)
    expected = "passed invalid wrong missing passed missing missing needs_review"
    assert " ".join(verdicts(done).values()) == expected


def test_piped_answers_are_asked_again_when_unreadable_and_may_run_out(quiz):
    done = quiz("warm-up", "--json", input="\ufeffcod\r\nwhale\r\n\r\ntwo three\r\n")
    assert list(verdicts(done).values())[:4] == ["passed", "missing", "passed", "missing"]
    assert "Which is a mammal?" in done.stderr


def test_a_miss_is_explained_and_comes_back_until_it_is_right(quiz):
    assert "Nothing is due" in quiz("--due").stdout
    shown = quiz("warm-up", input="shark\nno\n", env={"PYTHONIOENCODING": "ascii", "COLUMNS": "40"}).stdout
    for part in (
        "SECRET-gills",
        ") Whale",
        "SECRET-lungs",
        "whale 0.75 ####",
        "Score: 1 of 9",
        "Sea life (pick)",
    ):
        assert part in shown
    assert max(map(len, shown.splitlines())) < 40
    assert verdicts(quiz("--due", "--json", input="whale\n")) == {"pick": "passed"}
    assert "The next is on" in quiz("--due").stdout


def test_the_picker_takes_an_id_and_a_mistyped_one_gets_a_hint(quiz):
    assert "Which is a mammal?" in quiz(input="warm-up\n").stdout
    assert 'did you mean "warm-up"' in quiz("warmup", code=2).stderr


def test_the_shell_completes_quiz_ids(animals):
    from click.shell_completion import ShellComplete

    from grader.cli import main

    found = ShellComplete(main, {}, "grader", "").get_completions(
        ["--course", str(animals.root), "quiz"], "w"
    )
    assert [item.value for item in found] == ["warm-up"]


def test_each_right_answer_lengthens_the_wait(animals):
    now, answers, waits = datetime(2030, 1, 1, tzinfo=UTC), [], []
    for verdict in (Verdict.WRONG, Verdict.PASSED, Verdict.PASSED, Verdict.PASSED, Verdict.MISSING):
        answers.append(Answered("warm-up", "pick", "", "", verdict, Fraction(0), now.timestamp()))
        due = schedule(animals, answers)["warm-up", "pick"]
        waits.append(due - now)
        now = due
    assert waits[0] == waits[4] == timedelta(0) < waits[1] < waits[2] < waits[3]


def answer(course, history, position, typed):
    asked = draw_quiz(course, "warm-up", 1)[position]
    attempt = Attempt(history, "warm-up", 1, "terminal", history.unfinished("warm-up", "terminal"))
    attempt.record(asked, typed, mark_answer(asked, typed))
    return attempt


def test_one_attempt_resumed_twice_at_once_loses_nothing(animals):
    answer(animals, History("animals"), 0, "whale")
    first, second = History("animals"), History("animals")
    answer(animals, first, 1, "no")
    answer(animals, second, 2, "two")
    assert [a.typed for a in History("animals").unfinished("warm-up", "terminal").answers] == [
        "whale",
        "no",
        "two",
    ]


def test_a_damaged_progress_file_is_kept_aside_and_reported(animals, quiz):
    path = answer(animals, History("animals"), 0, "whale").path
    path.write_bytes(damaged := path.read_bytes()[:40])
    assert "damaged" in quiz("warm-up").stderr
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged


def test_a_newer_progress_file_is_refused_and_left(animals):
    path = answer(animals, History("animals"), 0, "whale").path
    path.write_text('{"format": 2}', "utf-8")
    with pytest.raises(UserError, match="upgrade"):
        History("animals")
    assert path.exists()


def test_practice_goes_on_where_progress_cannot_be_saved(quiz, tmp_path):
    (tmp_path / "file").touch()
    done = quiz("warm-up", input="whale\nno\n", env={"GRADER_DATA_DIR": str(tmp_path / "file")})
    assert "Score: 2 of 9" in done.stdout
    assert done.stderr.count("can't be saved") == 1
