"""`override`, `extend` and `review` as real processes."""

import json
import sys

import pytest
from gradebook.classroom import ADD, WHY


def test_an_override_is_recorded_with_its_reason_and_can_be_withdrawn(room, cli):
    room.hand_in("ada", {ADD: 2})
    assert "2/10 -> 7.5/10" in cli("override", "ADA", "add", "7,5", "--reason", "Fair argument").stdout
    assert "Fair argument" not in cli("report", "--json").stdout
    assert "7.5/10 -> 2/10" in cli("override", "ada", ADD, "--remove").stdout
    history = cli("report", "--student", "ada", "--full").stdout
    assert "set one/add to 7.5: Fair argument" in history and "withdrew the override" in history


def test_a_share_overrides_a_whole_chapter(room, cli):
    room.hand_in("ada", {ADD: 2, WHY: "Unsure"})
    cli("override", "ada", "two", "50%")
    assert [(mark.score, mark.pending) for mark in room.standing("ada").marks] == [
        (2, False),
        (5, False),
        (5, False),
    ]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("override", "adda", ADD, "1"), 'did you mean "ada"'),
        (("override", "\udcff", ADD, "1"), "no student"),
        (("override", "ada", "two", "1"), "is a chapter"),
        (("override", "ada", ADD, "40"), "at most 10"),
        (("override", "ada", ADD, "3/4"), "is not a mark"),
        (("extend", "ada", "--until", "03/04/2027"), "more than one date"),
        (("extend", "ada", "--until", "2026-03-20"), "must be after the deadline"),
        (("extend", "ada", "--days", "1", "--only", "two"), "no deadline to extend"),
        (("review", "--set", "abc", "full"), 'no answer has the id "abc"'),
    ],
)
def test_a_bad_ruling_is_refused_and_changes_nothing(room, cli, args, message):
    room.hand_in("ada", {ADD: 10}, at="2027-03-20 12:00")
    assert message in cli(*args, code=2).stderr
    assert room.mark("ada").score == 6


def test_an_extension_shows_the_new_deadline_and_what_moved(room, cli):
    room.hand_in("ada", {ADD: 10}, at="2027-03-20 12:00")
    shown = cli("extend", "ada", "--until", "19 March 2027").stdout
    assert "due 2027-03-19 23:59:59 CET" in shown and "one/add: 6 -> 9" in shown


@pytest.fixture
def answers(room):
    for student, answer in {
        "a": "Signs cancel",
        "b": "signs cancel.",
        "c": "Magic\x1b[2J",
        "d": "Unsure",
    }.items():
        room.hand_in(student, {WHY: answer})
    return lambda: [None if (m := room.mark(s, WHY)).pending else m.score for s in "abcd"]


def test_review_reads_a_pipe_and_stops_at_a_word_it_does_not_know(answers, cli):
    shown = cli("review", input="full\ns\nperhaps\nf\n", code=2).stdout
    assert "Why negate twice?" in shown and "It gives the number back." in shown and "\x1b" not in shown
    assert answers() == [10, 10, None, None]


def test_a_script_can_list_decide_and_change(answers, cli):
    first, second, _ = map(json.loads, cli("review", "--json").stdout.splitlines())
    cli("review", "--set", first["id"], "full", "--set", second["id"], "none")
    cli("review", "--set", first["id"], "half")
    assert answers() == [5, 5, 0, None]


def test_review_takes_one_key_each_in_a_terminal_and_can_undo(answers, tmp_path):
    pexpect = pytest.importorskip("pexpect")
    with pexpect.spawn(sys.executable, ["-m", "grader", "review"], cwd=tmp_path, timeout=60) as terminal:
        for heading, keys in [
            ("1/3", "n"),
            ("2/3", "u"),
            ("1/3", "xh"),
            ("2/3", "f"),
            ("3/3", "u"),
            ("2/3", "q"),
        ]:
            terminal.expect_exact(heading)
            terminal.expect_exact("[q]uit")
            for key in keys:
                assert terminal.waitnoecho()
                terminal.send(key)
        terminal.expect_exact("1 answer decided, 2 still waiting")
    assert answers() == [5, 5, None, None]
