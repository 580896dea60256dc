"""Who is in the class, which earlier work is theirs, and the tokens that they sign in with."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterable, Sequence

from grader.errors import UserError, did_you_mean
from grader.gradebook.database import Database
from grader.intake.names import holds_name, name_key, words
from grader.intake.roster import Directory, Student
from grader.results import pack, unpack


def _hashed(token: str) -> bytes:
    # A token is 128 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode("utf-8", "replace")).digest()


def _differ(one: Student, other: Student) -> bool:
    """Whether their full names show that they are two people."""
    names = [set(words(student.name)) for student in (one, other)]
    return min(map(len, names)) > 1 and names[0].isdisjoint(names[1])


def _merged(student: Student, known: Directory, listed: Directory) -> Student:
    """Another export may list someone who is enrolled under a new id, beside one that is known."""
    ids = (student.id, *student.aliases)
    same = {other for other in known.with_id(student.id) if other.id == student.id} or {
        other
        for id in ids
        if listed.with_id(id) == [student]
        for other in known.with_id(id)
        if listed.with_id(other.id) in ([], [student])
        and (holds_name(student.name, other.name) or holds_name(other.name, student.name))
    }
    if len(same) != 1:
        return student
    (old,) = same
    aliases = tuple(id for id in dict.fromkeys((*old.aliases, *ids)) if id != old.id)
    return Student(old.id, student.name or old.name, aliases)


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _where(self, condition: str, *values: object) -> list[Student]:
        rows = self._database.rows(
            f"SELECT id, name, aliases FROM students WHERE {condition} ORDER BY id", *values
        )
        return [Student(id, name, unpack(aliases, tuple[str, ...])) for id, name, aliases in rows]

    def everyone(self) -> list[Student]:
        """Those enrolled and those who only handed in, in order of id."""
        return self._where("id = owner")

    def enrolled(self) -> list[Student]:
        return self._where("enrolled")

    def find(self, typed: str) -> Student:
        """By id, or else by an alias or name that only one student has."""
        typed = typed.encode(errors="backslashreplace").decode()
        if found := self._where("id = (SELECT owner FROM students WHERE id = ?)", typed):
            return found[0]
        everyone = self.everyone()
        directory = Directory(everyone)
        found = directory.with_id(typed) or directory.named(typed)
        if len(found) > 1:
            raise UserError(f'"{typed}" could be {" or ".join(s.id for s in found)}; give the id')
        if not found:
            hint = did_you_mean(typed, [name for s in everyone for name in (s.id, s.name)])
            raise UserError(f'no student "{typed}"{hint or "; `grader report` shows them all"}')
        return found[0]

    def unenrolled(self) -> list[Student]:
        """Those whose work is here, but whom no roster names."""
        return self._where("id = owner AND NOT enrolled")

    def enroll(self, roster: Sequence[Student]) -> list[Student]:
        """Adds to the class; nobody is removed. Returns the roster under the gradebook's ids."""
        with self._database.transaction():
            self._refuse_clashes(roster)
            known, listed = Directory(self.enrolled()), Directory(roster)
            students = [_merged(student, known, listed) for student in roster]
            self._database.run_each(
                "REPLACE INTO students VALUES (?1, ?1, ?2, 1, ?3)",
                [(student.id, student.name, pack(student.aliases).decode()) for student in students],
            )
            self._join_earlier_work()
        return students

    def _refuse_clashes(self, roster: Sequence[Student]) -> None:
        senders = {sender.id: sender for sender in self._where("NOT enrolled")}
        for student in roster:
            if (sender := senders.get(student.id)) and _differ(sender, student):
                raise UserError(
                    f'the roster gives the id {student.id} to "{student.name}", but the work under that id '
                    f'is by "{sender.name}"; correct the roster, or start a new --gradebook with it'
                )

    def _join_earlier_work(self) -> None:
        directory, senders = Directory(self.enrolled()), self._where("NOT enrolled")
        namesakes = Counter(name_key(sender.name or sender.id) for sender in senders)
        owners = []
        for sender in senders:
            fits = [student for student in directory.with_id(sender.id) if not _differ(sender, student)]
            # Some downloads give only a name, or a number that is good for one assignment only.
            name = sender.name or sender.id
            if not fits and (sender.id == name or sender.id.isdigit()) and namesakes[name_key(name)] == 1:
                fits = directory.named(name)
            owners.append((fits[0].id if len(fits) == 1 else sender.id, sender.id))
        self._database.run_each("UPDATE students SET owner = ? WHERE id = ?", owners)

    def issue_tokens(self, students: Iterable[str], *, replace: bool = False) -> dict[str, str]:
        """A new token for each. Those issued before stay valid, unless they are replaced."""
        tokens = {student: secrets.token_hex(16) for student in students}
        with self._database.transaction():
            if replace:
                self._database.run_each("DELETE FROM tokens WHERE student = ?", [(s,) for s in tokens])
            self._database.run_each(
                "INSERT INTO tokens VALUES (?, ?)", [(_hashed(token), s) for s, token in tokens.items()]
            )
        return tokens

    def with_token(self, token: str) -> Student | None:
        found = self._where("id = (SELECT student FROM tokens WHERE hash = ?)", _hashed(token))
        return found[0] if found else None
