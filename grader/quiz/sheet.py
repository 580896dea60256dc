"""The file that holds a student's answers to a graded quiz, and what they were asked."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

import yaml

from grader.errors import UserError
from grader.quiz.answers import read_answers
from grader.quiz.draw import Asked
from grader.quiz.marks import picked

FORMAT = 1
_HEADING = "# Your answers to a graded quiz. Hand this file in; change it with `grader quiz`.\n"


def student_seed(student: str) -> str:
    """An id draws the same variant however its owner capitalises it."""
    return unicodedata.normalize("NFC", student).strip().casefold()


@dataclass(frozen=True)
class Sheet:
    student: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    stamps: dict[str, str] = field(default_factory=dict)
    """By question id, the stamp of the variant that was shown."""

    def answer_to(self, asked: Asked) -> str:
        """Empty also where the answer was to another variant."""
        return self.answers.get(asked.id, "") if self.stamps.get(asked.id) == asked.stamp else ""

    def taken_by(self, student: str, quiz: Sequence[Asked]) -> "Sheet":
        """An answer to another variant stays, under its own stamp, until it is replaced."""
        stamps = {asked.id: asked.stamp for asked in quiz if not self.answers.get(asked.id)}
        return Sheet(student, self.answers, self.stamps | stamps)

    def with_answer(self, asked: Asked, typed: str) -> "Sheet":
        """Choices are kept as their texts, which mean the same in any order."""
        answer = "\n".join(picked(asked, typed)) if asked.options.texts else typed.strip()
        return Sheet(self.student, self.answers | {asked.id: answer}, self.stamps | {asked.id: asked.stamp})


def read_sheet(data: bytes, name: str) -> Sheet:
    """A plain answers file is a sheet that doesn't say what was asked. Raises UserError."""
    document = read_answers(data, name)
    answers = dict(document.value)
    if answers.pop("_format", str(FORMAT)) != str(FORMAT):
        raise UserError(f"{document.place('_format')}: a newer format than this grader reads; upgrade grader")
    stamps = [pair.partition("=") for pair in answers.pop("_asked", "").split()]
    return Sheet(answers.pop("_student", ""), answers, {question: stamp for question, _, stamp in stamps})


def write_sheet(sheet: Sheet) -> bytes:
    stamps = " ".join(f"{question}={stamp}" for question, stamp in sheet.stamps.items())
    answers = {key: text.split("\n") if "\n" in text else text for key, text in sheet.answers.items()}
    fields = {"_format": FORMAT, "_student": sheet.student, **answers, "_asked": stamps}
    return (_HEADING + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=1_000_000)).encode()
