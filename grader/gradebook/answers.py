"""Gathers the written answers that an instructor has to decide, identical ones together."""

import hashlib
from collections.abc import Iterable
from fractions import Fraction

import msgspec

from grader.gradebook.marks import Marks
from grader.gradebook.rulings import AnswerKey, answer_key
from grader.intake.roster import Student
from grader.results import CheckResult, Verdict, pack


class AnswerGroup(msgspec.Struct, frozen=True):
    key: AnswerKey
    check: CheckResult
    """As the first of these students has it."""
    students: list[str]
    share: Fraction | None
    """What it has been decided to earn."""

    @property
    def id(self) -> str:
        """The same in every run, so that a script can name the group."""
        return hashlib.sha256(pack(self.key)).hexdigest()[:10]


def is_undecided(check: CheckResult) -> bool:
    return check.verdict is Verdict.NEEDS_REVIEW and bool(check.answer)


def answer_groups(marks: Marks, students: Iterable[Student]) -> list[AnswerGroup]:
    """Undecided and decided answers, question by question, the commonest first."""
    groups: dict[AnswerKey, AnswerGroup] = {}
    for student in students:
        for mark in marks.of(student).marks:
            for check in (*mark.waiting, *mark.result.checks):
                if not check.answer:
                    continue
                key = answer_key(mark.result.id, check)
                if key in marks.decisions or (is_undecided(check) and check in mark.waiting):
                    group = groups.setdefault(key, AnswerGroup(key, check, [], marks.decisions.get(key)))
                    if group.students[-1:] != [student.id]:
                        group.students.append(student.id)
    order = {exercise.id: index for index, exercise in enumerate(marks.exercises)}
    return sorted(
        groups.values(), key=lambda g: (order[g.key.exercise], g.key.question, -len(g.students), g.key.answer)
    )
