"""A loaded course: its exercises, quizzes and reference."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path

import msgspec

from grader import __version__
from grader.course.quizzes import QuizSpec
from grader.course.specs import ChapterSpec, CourseSpec, ExerciseSpec
from grader.course.yamlfile import Document
from grader.errors import UserError, did_you_mean

QUIZ_CHAPTER = "quiz"
_IMPORT_LINE = re.compile(r"(?:import|from|require)\b(?:\s*\([^()]{0,999}\)|.*)")


class Mistake(msgspec.Struct, frozen=True):
    """A wrong implementation, to be laid over the exercise's reference file. Variants share an id."""

    id: str
    message: str
    source: str
    file: str


@dataclass(frozen=True, eq=False)
class Exercise:
    """Anything that earns points: code, a written answer, or a graded quiz (`quiz/<id>`)."""

    id: str
    document: Document[ExerciseSpec]
    points: Fraction
    functions: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    quiz: Document[QuizSpec] | None = None

    @cached_property
    def spec(self) -> ExerciseSpec:
        return self.document.value

    @cached_property
    def chapter(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]


@dataclass(frozen=True, eq=False)
class Course:
    root: Path
    spec: CourseSpec
    exercises: tuple[Exercise, ...]
    quizzes: dict[str, Document[QuizSpec]]
    reference: dict[str, str]
    """The source of each Python file directly in `reference/`, by file name."""

    @property
    def id(self) -> str:
        return self.spec.id or self.root.name

    @property
    def title(self) -> str:
        return self.spec.title or self.id

    @cached_property
    def by_id(self) -> dict[str, Exercise]:
        return {exercise.id: exercise for exercise in self.exercises}

    @cached_property
    def chapters(self) -> dict[str, ChapterSpec]:
        return {e.chapter: self.spec.chapters.get(e.chapter, ChapterSpec()) for e in self.exercises}

    def folder(self, chapter: str) -> Path:
        return self.root / "exercises" / chapter

    def select(self, ids: Iterable[str]) -> tuple[Exercise, ...]:
        """The exercises that chapter and exercise ids name, in course order; all of them for no ids."""
        chosen = {exercise.id for typed in ids for exercise in self._named(typed)}
        return tuple(e for e in self.exercises if e.id in chosen) if chosen else self.exercises

    def select_with_quizzes(self, ids: Collection[str]) -> tuple[tuple[Exercise, ...], list[str]]:
        """Also the quizzes that the ids name: `quiz/x`, or plain `x`, which a chapter may share."""
        if not ids:
            return self.exercises, list(self.quizzes)
        names = {name: {name, QUIZ_CHAPTER, f"{QUIZ_CHAPTER}/{name}"} for name in self.quizzes}
        rest = [
            typed for typed in ids if typed in self.chapters or not any(typed in n for n in names.values())
        ]
        return self.select(rest) if rest else (), [name for name in names if names[name].intersection(ids)]

    def _named(self, typed: str) -> list[Exercise]:
        def plain(name: str) -> str:
            return name.lower().replace("_", "-").strip("/ ")

        if found := [e for e in self.exercises if plain(typed) in (plain(e.id), plain(e.chapter))]:
            return found
        found = [e for e in self.exercises if plain(typed) == plain(e.name)]
        if len(found) > 1:
            raise UserError(f'"{typed}" could be {" or ".join(e.id for e in found)}; give the whole id')
        if not found:
            known = self.by_id if "/" in typed else [*self.chapters, *(e.name for e in self.exercises)]
            hint = did_you_mean(typed, known) or "; `grader list` shows them all"
            raise UserError(f'no chapter or exercise "{typed}"{hint}')
        return found

    @cached_property
    def digests(self) -> dict[str, str]:
        """By exercise id, a hash of everything in the course that can change that exercise's result."""
        own = {self.folder(e.chapter) / name for e in self.exercises for name in _own_files(e)}
        specs = {self.root / e.document.name for e in self.exercises}
        top = self.root / "exercises"
        others = own | specs | {top / "course.yaml"}
        support = {
            path: path.read_bytes()
            for path in sorted([*top.rglob("*"), self.root / "conftest.py"])
            if path not in others and _is_support(path) and path.is_file()
        }

        def digest(exercise: Exercise) -> str:
            """Another chapter's files have no part in it, so adding next week's leaves this week's marks."""
            folder, file = self.folder(exercise.chapter), exercise.spec.file
            elsewhere = [self.folder(chapter) for chapter in self.chapters if chapter != exercise.chapter]
            return _hash(
                (__version__, self.spec.seed, self.spec.libraries, self.spec.limits),
                self.chapters[exercise.chapter].languages,
                msgspec.structs.replace(exercise.spec, title="", prompt="", hints=()),
                exercise.mistakes,
                exercise.quiz and (exercise.quiz.value, self.reference),
                [self.reference[name] for name in reachable(self.reference, [file])],
                [(folder / name).read_bytes() for name in _own_files(exercise)],
                [(p.name, data) for p, data in support.items() if not any(map(p.is_relative_to, elsewhere))],
            )

        return {exercise.id: digest(exercise) for exercise in self.exercises}


def reachable(texts: Mapping[str, str], roots: Iterable[str]) -> list[str]:
    """The roots and the files of their language that they import, directly or not."""
    found = [root for root in dict.fromkeys(roots) if root in texts]
    for user in found:
        if others := [name for name in texts if name not in found and name[-3:] == user[-3:]]:
            lines = " ".join(_IMPORT_LINE.findall(texts[user]))
            found += [name for name in others if name[:-3] in lines]
    return found


def _own_files(exercise: Exercise) -> list[str]:
    return [name for name in (exercise.spec.checks, exercise.spec.judge) if name]


def _is_support(path: Path) -> bool:
    """Whether checks may read this file, as they do conftest.py and data."""
    return path.name != "lesson.md" and path.suffix != ".pyc" and not path.name.startswith(".")


def _hash(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=repr)).hexdigest()[:20]
