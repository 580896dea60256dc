"""Writes a new course, exercise or quiz that passes `verify` as it stands. Never overwrites."""

import builtins
import keyword
import re
import secrets
import sys
from pathlib import Path
from string import Template

from grader.authoring.schemas import write_schemas
from grader.course.load import is_course
from grader.course.model import QUIZ_CHAPTER
from grader.errors import UserError
from grader.storage import write_atomically

_NAME = r"[a-z][a-z0-9_-]{0,60}"


def _filled(template: str, **values: object) -> bytes:
    text = (Path(__file__).parent / "templates" / f"{template}.txt").read_text("utf-8")
    return Template(text).substitute(values).encode()


def _title(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name)).capitalize() or "Untitled"


def _create(files: dict[Path, bytes]) -> list[Path]:
    if taken := [path for path in files if path.exists()]:
        raise UserError(f"{taken[0]} is already there; choose another name")
    for path, data in files.items():
        write_atomically(path, data)
    return list(files)


def new_course(folder: Path) -> list[Path]:
    if is_course(folder):
        raise UserError(
            f"{folder} is already a course; add to it with `grader new exercise` or `grader new quiz`"
        )
    title = _title(folder.resolve().name)
    settings = _filled(
        "course.yaml", id=title.lower().replace(" ", "-"), title=title, seed=secrets.randbits(48)
    )
    made = _create({folder / "exercises" / "course.yaml": settings})
    return (
        made
        + new_exercise(folder, "basics/count-words")
        + new_quiz(folder, "basics")
        + write_schemas(folder / "schemas")
    )


def new_exercise(root: Path, identifier: str) -> list[Path]:
    if not re.fullmatch(f"{_NAME}/{_NAME}", identifier) or identifier.startswith(f"{QUIZ_CHAPTER}/"):
        raise UserError(
            f'"{identifier}" is no exercise id; write chapter/name in lower case, such as text/initials'
        )
    module, function = identifier.replace("-", "_").split("/")
    # `strings.py` is fine, but Python would never import a student's `string.py`.
    module += "_tasks" * (module in sys.stdlib_module_names or keyword.iskeyword(module))
    function += "_of" * (keyword.iskeyword(function) or hasattr(builtins, function))
    values = {"title": _title(identifier.partition("/")[2]), "file": f"{module}.py", "function": function}
    reference = root / "reference" / f"{module}.py"
    solutions = reference.read_bytes().rstrip() + b"\n\n\n" if reference.exists() else b""
    if re.search(rf"^def {function}\b".encode(), solutions, re.MULTILINE):
        raise UserError(
            f"{reference} already defines {function}; choose another name, or write the spec by hand"
        )
    made = _create(
        {
            root / "exercises" / f"{identifier}.yaml": _filled("exercise.yaml", **values),
            root / "reference" / "mistakes" / identifier / "empty-pieces.py": _filled("mistake.py", **values),
        }
    )
    write_atomically(reference, solutions + _filled("reference.py", **values))
    return [*made, reference]


def new_quiz(root: Path, identifier: str) -> list[Path]:
    if not re.fullmatch(_NAME, identifier):
        raise UserError(
            f'"{identifier}" is no quiz id; use lower-case letters, digits and hyphens, such as week-1'
        )
    return _create({root / "quizzes" / f"{identifier}.yaml": _filled("quiz.yaml", title=_title(identifier))})
