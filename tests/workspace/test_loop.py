"""A student's own commands: start, list, show, hint and check."""

import json

import pytest
from courses import COURSE, JAVASCRIPT, REFERENCE


@pytest.fixture
def work(cli, write):
    cli("--course", write("course", COURSE), "start", "work")
    return write("work", {})


def test_starters_earn_nothing_and_say_what_is_next(cli, work):
    report = json.loads(cli("check", "--json", cwd=work, code=1).stdout)
    assert (report["score"], report["max_score"]) == (0, 6)
    assert {exercise["mistake"] for exercise in report["exercises"]} == {"untouched-starter"}
    assert "Next: stats/mean" in cli("check", cwd=work, code=1).stdout


def test_starting_again_adds_what_is_new_and_keeps_work(cli, work):
    own = b"\xef\xbb\xbf# mine\r\ndef mean(xs):\r\n    return 1\r\ndef crossEntropy(p, i): 1\r\n"
    (work / "stats.py").write_bytes(own)
    assert "stats.py: variance\n" in cli("start", cwd=work).stdout
    grown = (work / "stats.py").read_bytes()
    assert grown.startswith(own) and b"def variance(xs: list[float]) -> float:\r\n" in grown
    assert "Nothing is new" in cli("start", cwd=work).stdout
    assert (work / "stats.py").read_bytes() == grown


def test_list_shows_the_progress_of_the_last_check(cli, work):
    (work / "stats.py").write_text(REFERENCE.replace("math.log(", "math.log2("))
    cli("check", cwd=work, code=1)
    (inner := work / "notes").mkdir()
    assert "Passed 2 of 3. Next: grader show stats/cross-entropy" in cli("list", cwd=inner).stdout


def test_each_hint_comes_with_those_before_it(cli, work):
    told = [cli("hint", "mean", cwd=work).stdout for _ in range(3)]
    assert [("Add them up." in text, "Divide by" in text) for text in told] == [
        (True, False),
        (True, True),
        (True, True),
    ]


def test_show_gives_the_examples_with_their_results_and_mends_a_mistyped_id(cli, work):
    assert "mean([1, 2, 4])  # 2.3333" in cli("show", "stats/mean", cwd=work).stdout
    assert 'did you mean "stats/variance"?' in cli("show", "stats/varience", cwd=work, code=2).stderr


def test_the_shell_completes_ids(cli, work):
    asked = {"_GRADER_COMPLETE": "bash_complete", "COMP_WORDS": "grader show stats/v", "COMP_CWORD": "2"}
    assert cli(cwd=work, env=asked).stdout.split() == ["plain,stats/variance"]


def test_the_zip_that_submit_left_is_not_checked(cli, work):
    (work / "stats.py").write_text(REFERENCE)
    cli("submit", cwd=work)
    (work / "stats.py").unlink()
    assert json.loads(cli("check", "--json", cwd=work, code=1).stdout)["score"] == 0


@pytest.mark.parametrize("body", ["pass", "...", '"""To do."""'])
def test_an_empty_body_is_unwritten(grade, body):
    result = grade(f"def mean(xs):\n    {body}").exercises[0]
    assert (result.verdict, result.mistake) == ("missing", "untouched-starter")


@pytest.mark.usefixtures("node")
def test_javascript_starters(cli, write):
    cli("--course", write("course", COURSE), "start", "work", "--language", "javascript")
    work = write("work", {})
    assert "export function crossEntropy(probs, index)" in (work / "stats.js").read_text()
    assert not (work / "stats.py").exists()
    (work / "stats.js").write_text(JAVASCRIPT)
    assert "Score 6/6" in cli("check", cwd=work).stdout


def test_submit_warns_of_code_that_does_not_compile(cli, work):
    (work / "stats.py").write_text("def mean(xs)\n    return 1\n")
    assert "stats.py:1: expected ':'" in cli("submit", cwd=work).stdout


def test_check_points_the_way_from_the_wrong_place(cli, work):
    assert "did you mean --only mean?" in cli("check", "mean", cwd=work, code=2).stderr
    (work / "stats.py").unlink()
    assert "run `grader start`" in cli("check", cwd=work, code=1).stdout
