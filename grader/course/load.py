"""Finds a course and loads it, with all its problems reported at once."""

import ast
from importlib.util import decode_source
from pathlib import Path
from typing import Literal, TypeVar

from grader.course.calls import parse_call, parse_signature
from grader.course.deadlines import deadline_problems
from grader.course.fields import exact
from grader.course.model import QUIZ_CHAPTER, Course, Exercise, Mistake
from grader.course.quizzes import QuizSpec
from grader.course.specs import CourseSpec, ExerciseSpec
from grader.course.yamlfile import Document, Keys, read_yaml
from grader.errors import UserError, did_you_mean

T = TypeVar("T")
Extent = Literal["whole", "outline", "quizzes"]
"""Commands that grade no code start sooner: an outline lacks the mistakes, and its calls are unchecked."""


def bundled_root() -> Path:
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def is_course(folder: Path) -> bool:
    exercises = folder / "exercises"
    return (
        (exercises.is_dir() and (folder / "reference").is_dir())
        or (exercises / "course.yaml").is_file()
        or bool(_yaml_files(folder / "quizzes"))
    )


def load_course(root: Path, extent: Extent = "whole") -> Course:
    root = root.resolve()
    if not is_course(root):
        raise UserError(
            f"{root} is not a course: it needs exercises/ and reference/, or quizzes/; "
            "`grader new course DIR` makes one"
        )
    return _Loader(root, extent).course()


def _yaml_files(folder: Path) -> list[Path]:
    found = [path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml")]
    return sorted(path for path in found if path.is_file())


def _ordered(names: list[str], first: list[str]) -> list[str]:
    return sorted(names, key=lambda name: (first.index(name) if name in first else len(first), name))


class _Loader:
    def __init__(self, root: Path, extent: Extent) -> None:
        self.root, self.extent = root, extent
        self.problems: list[str] = []

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def document(self, path: Path, kind: type[T]) -> Document[T] | None:
        try:
            return read_yaml(path.read_bytes(), kind, self.name(path))
        except UserError as error:
            self.problems.append(str(error))
            return None

    def source(self, path: Path) -> str:
        try:
            return decode_source(path.read_bytes())
        except (SyntaxError, UnicodeDecodeError):
            self.problems.append(f"{self.name(path)}:1: not UTF-8 text; save the file as UTF-8")
            return ""

    def parsed(self, source: str, name: str) -> ast.Module | None:
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError) as error:
            self.problems.append(f"{name}:{getattr(error, 'lineno', 1)}: {error.args[0]}; fix it")
            return None

    def course(self) -> Course:
        path = self.root / "exercises" / "course.yaml"
        settings = self.document(path, CourseSpec) if path.is_file() else None
        settings = settings or Document(self.name(path), CourseSpec(), {})
        spec = settings.value
        reference = {p.name: self.source(p) for p in sorted((self.root / "reference").glob("[!.]*.py"))}
        for name, source in reference.items() if self.extent == "whole" else ():
            self.parsed(source, f"reference/{name}")
        exercises = [
            self.exercise(path, document, spec, reference)
            for path in (self.exercise_files(settings) if self.extent != "quizzes" else ())
            if (document := self.document(path, ExerciseSpec))
        ]
        files = {path.stem: path for path in _yaml_files(self.root / "quizzes")}
        quizzes = {
            name: quiz
            for name in _ordered(list(files), list(spec.chapters))
            if (quiz := self.document(files[name], QuizSpec))
        }
        exercises += [_graded_quiz(name, quiz) for name, quiz in quizzes.items() if quiz.value.graded]
        if self.extent == "whole" and not (self.problems or spec.handout):
            problems = deadline_problems(spec.deadlines, spec.timezone, [e.id for e in exercises])
            self.problems += [f"{settings.place(*keys)}: {message}" for keys, message in problems]
        if not (exercises or quizzes or self.problems or self.extent == "quizzes"):
            self.problems.append(
                f"{self.root} has no exercise or quiz; add one with `grader new exercise ID`"
            )
        if self.problems:
            raise UserError(*self.problems)
        return Course(self.root, spec, tuple(exercises), quizzes, reference)

    def exercise_files(self, settings: Document[CourseSpec]) -> list[Path]:
        top = self.root / "exercises"
        found = {folder.name: {p.stem: p for p in _yaml_files(folder)} for folder in top.glob("[!._]*")}
        self.problems += [
            f"{self.name(path)}:1: an exercise belongs in a chapter's folder; move it to exercises/<chapter>/"
            for path in _yaml_files(top)
            if path.name != "course.yaml"
        ]
        chapters = settings.value.chapters
        for chapter, listed in chapters.items():
            if chapter not in found:
                hint = did_you_mean(chapter, found) or "; make it or remove this entry"
                self.problems.append(
                    f"{settings.place('chapters', chapter)}: no folder exercises/{chapter}{hint}"
                )
                continue
            for index, name in enumerate(listed.order):
                if name not in found[chapter]:
                    hint = did_you_mean(name, found[chapter]) or "; add it or remove this entry"
                    place = settings.place("chapters", chapter, "order", index)
                    self.problems.append(f"{place}: no file exercises/{chapter}/{name}.yaml{hint}")
        return [
            found[chapter][name]
            for chapter in _ordered(list(found), list(chapters))
            for name in _ordered(
                list(found[chapter]), list(chapters[chapter].order if chapter in chapters else ())
            )
        ]

    def exercise(
        self, path: Path, document: Document[ExerciseSpec], course: CourseSpec, reference: dict[str, str]
    ) -> Exercise:
        spec = document.value
        identifier = f"{path.parent.name}/{path.stem}"

        def blame(keys: Keys, message: object) -> None:
            self.problems.append(f"{document.place(*keys)}: {message}")

        functions = []
        for index, signature in enumerate(spec.functions):
            try:
                functions.append(parse_signature(signature).name)
            except ValueError as error:
                blame(("functions", index), error)
        whole = self.extent == "whole"
        for keys, text in spec.calls() if whole and len(functions) == len(spec.functions) else ():
            try:
                parse_call(text, functions)
            except ValueError as error:
                blame(keys, error)
        for name in spec.aliases.keys() - functions:
            blame(("aliases", name), f'"{name}" is not in "functions"{did_you_mean(name, functions)}')
        for key, file in (("checks", spec.checks), ("judge", spec.judge)):
            if file and not (file.endswith(".py") and (path.parent / file).is_file()):
                hint = did_you_mean(file, [other.name for other in path.parent.glob("*.py")])
                blame((key,), f'no Python file "{file}" beside this one{hint or "; add it"}')
        if not course.handout:
            if spec.written and not spec.rubric:
                blame((), 'a written answer needs a "rubric"; add one')
            if not spec.written and spec.file not in reference:
                blame(("file",), f"reference/{spec.file} is missing; write the solution there")
            if not (spec.written or spec.examples or spec.cases or spec.checks):
                blame((), 'nothing checks this exercise; add "examples", "cases" or "checks"')
        mistakes = self.mistakes(identifier) if whole else ()
        return Exercise(identifier, document, exact(spec.points), tuple(functions), mistakes)

    def mistakes(self, exercise: str) -> tuple[Mistake, ...]:
        """`<id>.py` holds a mistake and its message; `<id>.<variant>.py` is another way to make it."""
        messages: dict[str, str] = {}
        found = []
        paths = (self.root / "reference" / "mistakes" / exercise).glob("[!.]*.py")
        for path in sorted(paths, key=lambda path: path.stem.split(".")):
            source, identifier = self.source(path), path.name.partition(".")[0]
            if not (tree := self.parsed(source, self.name(path))):
                continue
            messages.setdefault(identifier, " ".join((ast.get_docstring(tree) or "").split()))
            if not messages[identifier]:
                self.problems.append(f"{self.name(path)}:1: start with a docstring: the message for students")
            found.append(Mistake(identifier, messages[identifier], source, self.name(path)))
        return tuple(found)


def _graded_quiz(name: str, quiz: Document[QuizSpec]) -> Exercise:
    spec = ExerciseSpec(
        title=quiz.value.title,
        file=f"quiz-{name}.yaml",
        prompt=f"A graded quiz. Take it with `grader quiz {name}`.",
    )
    return Exercise(f"{QUIZ_CHAPTER}/{name}", Document(quiz.name, spec, {}), quiz.value.points, quiz=quiz)
