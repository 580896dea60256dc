"""The gradebook's SQLite file: its schema, its transactions, and what its failures mean."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from grader.errors import UserError

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"GRDR")
LOCK_WAIT_SECONDS = 15.0

# Records name a student as they were known at the time, and `students.owner` says who that is now,
# so a roster joins earlier work without rewriting it. A scope is a JSON list of exercises, or NULL for all.
_SCHEMA = """
CREATE TABLE course (id TEXT NOT NULL);
CREATE TABLE students (id TEXT PRIMARY KEY, owner TEXT NOT NULL, name TEXT NOT NULL,
    enrolled INTEGER NOT NULL DEFAULT 0, aliases TEXT NOT NULL DEFAULT '[]') WITHOUT ROWID;
CREATE INDEX students_by_owner ON students (owner);
CREATE TABLE tokens (hash BLOB PRIMARY KEY, student TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE submissions (id INTEGER PRIMARY KEY, student TEXT NOT NULL, digest BLOB NOT NULL,
    content BLOB NOT NULL, UNIQUE (student, digest));
CREATE TABLE attempts (id INTEGER PRIMARY KEY, student TEXT NOT NULL, submission INTEGER NOT NULL,
    scope TEXT, submitted_at TEXT, flagged_late INTEGER NOT NULL, stored_at TEXT NOT NULL, key TEXT,
    UNIQUE (student, key));
CREATE TABLE notes (submission INTEGER PRIMARY KEY, notes BLOB NOT NULL);
CREATE TABLE runs (id INTEGER PRIMARY KEY, submission INTEGER NOT NULL, exercise TEXT NOT NULL,
    digest TEXT NOT NULL, fault INTEGER NOT NULL, confined INTEGER NOT NULL, at TEXT NOT NULL,
    result BLOB NOT NULL);
CREATE INDEX runs_by_submission ON runs (submission, exercise, digest, fault);
CREATE TABLE rulings (id INTEGER PRIMARY KEY, student TEXT, ruling BLOB NOT NULL)
"""

DAMAGED = "is damaged or is not a gradebook; restore it from a backup, or name another with --gradebook"
_UNWRITABLE = "can't be opened for writing; check your rights to it, its -wal and -shm files and its folder"
_FAILURES = {
    sqlite3.SQLITE_BUSY: "is locked by another program; close that, or let it finish, and try again",
    sqlite3.SQLITE_FULL: "can't grow, as the disk is full; free some space and try again. Nothing is lost",
    sqlite3.SQLITE_IOERR: "can't be read or written; check that the disk is there and not full",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_ERROR: DAMAGED,
}


class NoGradebook(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"no gradebook at {path}; name yours with --gradebook, or `grade` or `enroll` first")


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _mode(path: Path) -> str:
    """Even a reader makes files beside the database, unless it is told that nobody is writing."""
    archived = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    return "mode=ro&immutable=1" if archived else "mode=rw"


def is_database(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
    return False


class Database:
    """One connection, for one thread. Any number of them may use a file at once."""

    def __init__(self, path: Path, *, scratch: bool = False) -> None:
        """A scratch database is nameless and vanishes when closed. `path` is then only for messages."""
        self.path = path
        with self._explained():
            address = "" if scratch else f"{path.absolute().as_uri()}?{_mode(path)}"
            self._connection = sqlite3.connect(
                address, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=True
            )

    @classmethod
    def open(cls, path: Path, course: str, *, create: bool) -> "Database":
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite gives its journal files the mode of this one.
            with suppress(FileExistsError):
                os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        elif not path.exists():
            raise NoGradebook(path)
        database = cls(path)
        try:
            database._prepare(course, create)
        except BaseException:
            database.close()
            raise
        return database

    def _prepare(self, course: str, create: bool) -> None:
        self.run("PRAGMA synchronous = FULL")
        self.run("PRAGMA fullfsync = ON")
        if self._is_blank():
            if not create:
                raise NoGradebook(self.path)
            self._create(course)
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise UserError(f"{self.path} is another program's database; name another with --gradebook")
        if self.value("PRAGMA user_version") > FORMAT:
            raise UserError(f"{self.path} was written by a newer grader; upgrade grader")
        if (own := self.value("SELECT id FROM course")) != course:
            raise UserError(
                f'{self.path} is the gradebook of the course "{own}", not "{course}"; name that course with '
                f'--course, or another file with --gradebook. If the course was renamed, put "id: {own}" '
                "in its exercises/course.yaml"
            )
        # This lets readers work beside a writer. Where it can't be set just now, the next command sets it.
        with suppress(sqlite3.OperationalError):
            self._connection.execute("PRAGMA journal_mode = WAL")

    def _is_blank(self) -> bool:
        return not self.value("SELECT count(*) FROM sqlite_master")

    def _create(self, course: str) -> None:
        with self.transaction():
            if self._is_blank():
                self.path.chmod(0o600)
                for statement in _SCHEMA.split(";"):
                    self.run(statement)
                self.run("INSERT INTO course VALUES (?)", course)
                self.run(f"PRAGMA application_id = {APPLICATION_ID}")
                self.run(f"PRAGMA user_version = {FORMAT}")

    def close(self) -> None:
        self._connection.close()

    def scratch_copy(self) -> "Database":
        copy = Database(self.path, scratch=True)
        with self._explained():
            self._connection.backup(copy._connection)
        return copy

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def run(self, sql: str, *values: object) -> int:
        """Returns the id of the row that was last inserted."""
        try:
            return self._connection.execute(sql, values).lastrowid or 0
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._explained():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on disk when this ends, or none of it. An inner one is part of the outer."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._connection.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _explain(self, error: sqlite3.Error) -> UserError:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return UserError(f"{self.path} {_FAILURES.get(primary_code, 'could not be used')} ({error})")
