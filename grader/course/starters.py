"""Starter files, generated from the specs."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator

from grader.course.calls import parse_signature
from grader.course.model import Course, Exercise
from grader.course.specs import Language

_FUTURE = "from __future__ import annotations"


def camel_case(name: str) -> str:
    return re.sub(r"(?<=[^_])_(\w)", lambda match: match[1].upper(), name)


def file_name(exercise: Exercise, language: Language) -> str:
    file = exercise.spec.file
    return f"{file[:-3]}.js" if language == "javascript" and file.endswith(".py") else file


def file_names(course: Course, exercise: Exercise) -> list[str]:
    """The names that the exercise may be handed in under, the preferred one first."""
    languages = course.chapters[exercise.chapter].languages
    return list(dict.fromkeys(file_name(exercise, language) for language in languages))


def stubs(exercise: Exercise, file: str) -> Iterator[tuple[str, str]]:
    """The name and the starter text of each function, or of the written answer."""
    title = " ".join(exercise.spec.title.split())
    heading = f"{title}{'.' * title[-1].isalnum()} Read the task with: grader show {exercise.id}"
    if exercise.spec.written:
        yield (
            exercise.name,
            f"# {heading}\n# Write below the next line, indented by two spaces.\n{exercise.name}: |\n",
        )
    for signature in exercise.spec.functions:
        definition = parse_signature(signature)
        if file.endswith(".js"):
            name = camel_case(definition.name)
            body = '{\n  throw new Error("Not written yet");\n}'
            yield (
                definition.name,
                f"// {heading}\nexport function {name}({_js_parameters(definition)}) {body}\n",
            )
        else:
            yield definition.name, f"# {heading}\ndef {signature.strip()}:\n    raise NotImplementedError\n"


def _js_parameters(definition: ast.FunctionDef) -> str:
    arguments = definition.args
    return ", ".join(
        camel_case(a.arg) for a in [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]
    )


def starter(exercises: Iterable[Exercise], file: str) -> str:
    exercises = list(exercises)
    parts = [text for exercise in exercises for _, text in stubs(exercise, file)]
    trees = [parse_signature(signature) for exercise in exercises for signature in exercise.spec.functions]
    names = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    if file.endswith(".py") and names - vars(builtins).keys():  # such as Sequence, which isn't imported
        parts.insert(0, f"{_FUTURE}\n")
    return ("\n\n" if file.endswith(".py") else "\n").join(parts)


def is_untouched(text: str, starter_lines: frozenset[str]) -> bool:
    """Whether a file has no line of its own, comments aside."""
    lines = (line.strip() for line in text.split("\n"))
    return all(not line or line in starter_lines or line.startswith(("#", "//")) for line in lines)
