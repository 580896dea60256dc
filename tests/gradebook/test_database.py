import os
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from gradebook.classroom import ADD

from grader.errors import UserError
from grader.gradebook import database
from grader.submission import Submission


def execute(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_file_and_its_journals_are_private(room):
    with room.open() as book:
        book.submissions.add(Submission("ada", {}))
        modes = [stat.S_IMODE(path.stat().st_mode) for path in room.path.parent.glob("gradebook.db*")]
    assert modes == [0o600] * 3


def test_commands_that_only_read_make_no_gradebook(room, cli):
    for command in ("report", "export", "regrade", "review"):
        assert "no gradebook at gradebook.db" in cli(command, code=2).stderr
    assert not room.path.exists()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: execute(path, "UPDATE course SET id = 'other'"), 'of the course "other", not "demo"'),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "newer grader"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "another program's database"),
        (lambda path: path.write_bytes(b"id,name\n" * 100), "is damaged or is not a gradebook"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: execute(path, "UPDATE runs SET result = x'7b00'"), "is damaged"),
    ],
)
def test_an_unfit_file_is_refused_and_left_alone(room, spoil, message):
    room.hand_in("ada", {ADD: 10})
    spoil(room.path)
    before = room.path.read_bytes()
    with pytest.raises(UserError, match=message):
        room.standing("ada")
    assert room.path.read_bytes() == before


def test_a_locked_file_can_be_read_and_says_why_it_cannot_be_written(room, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    room.hand_in("ada", {ADD: 10})
    with room.open() as holder, holder.transaction():
        assert room.standing("ada").score == 10
        with pytest.raises(UserError, match="locked by another program"):
            room.hand_in("ada", {ADD: 3})


@pytest.mark.parametrize(
    ("pragma", "message"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "for writing")]
)
def test_a_write_that_fails_loses_nothing(room, pragma, message):
    room.hand_in("ada", {ADD: 10})
    with room.open() as book:
        book._database.run(f"PRAGMA {pragma}")
        with pytest.raises(UserError, match=message):
            book.submissions.add(Submission("ada", {"big": bytes(1_000_000)}))
    assert (room.standing("ada").score, len(room.standing("ada").attempts)) == (10, 1)


def test_many_writers_may_create_and_fill_one_file_at_once(room):
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda n: room.hand_in(f"s{n % 6}", {ADD: 10}), range(12)))
    assert [(room.standing(f"s{n}").score, len(room.standing(f"s{n}").attempts)) for n in range(6)] == [
        (10, 1)
    ] * 6


def test_an_archived_gradebook_is_read_in_place(room, monkeypatch):
    room.hand_in("ada", {"one/add": 7})
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write to any folder
    assert room.mark("ada").score == 7
    with pytest.raises(UserError, match="can't be opened for writing"):
        room.hand_in("bo", {"one/add": 7})
    assert list(room.path.parent.glob("*-wal")) == []
