"""Makes a workspace, or adds to one what is new. It only ever creates files or appends to them."""

import re
from pathlib import Path

from grader.checking.caller import plain_name
from grader.course.load import bundled_root
from grader.course.model import Course, Exercise
from grader.course.specs import Language
from grader.course.starters import file_name, starter, stubs
from grader.storage import write_atomically
from grader.workspace.location import COURSE_LINK, STATE


def start(course: Course, folder: Path, language: Language | None) -> dict[str, list[str]]:
    """Returns what each file gained. The workspace remembers a course that it couldn't find by itself."""
    (folder / STATE).mkdir(parents=True, exist_ok=True)
    if course.root in (bundled_root(), folder.resolve()):
        (folder / COURSE_LINK).unlink(missing_ok=True)
    else:
        write_atomically(folder / COURSE_LINK, str(course.root).encode("utf-8", "surrogateescape"))
    by_file: dict[str, list[Exercise]] = {}
    scripts = {file_name(exercise, "javascript") for exercise in course.exercises if exercise.functions}
    language = language or (
        "javascript" if any(_path(folder, name).exists() for name in scripts) else "python"
    )
    for exercise in course.exercises:
        offered = course.chapters[exercise.chapter].languages
        if not exercise.quiz:
            name = file_name(exercise, language if language in offered else offered[0])
            by_file.setdefault(name, []).append(exercise)
    added = {name: _add(folder, name, group) for name, group in by_file.items()}
    if any(name.endswith(".js") for name in by_file) and not (folder / "package.json").exists():
        write_atomically(folder / "package.json", b'{"type": "module"}\n')  # so that `node stats.js` runs it
    return {name: names for name, names in added.items() if names}


def _path(folder: Path, name: str) -> Path:
    return folder / "src" / name if (folder / "src" / name).exists() else folder / name


def _add(folder: Path, name: str, exercises: list[Exercise]) -> list[str]:
    path = _path(folder, name)
    if not path.exists():
        write_atomically(path, starter(exercises, name).encode())
        return [part for exercise in exercises for part, _ in stubs(exercise, name)]
    # Bytes, so that the student's encoding and line ends stay as they are.
    work = path.read_bytes()
    code = re.sub(rb"(?m)^\s*(#|//).*", b"", work).decode("latin-1")
    pattern = r"(?m)^(?:\S*/)?[^\w\n]*([\w-]+)\W* *:" if name.endswith(".yaml") else r"\w+"
    present = {plain_name(word.replace("-", "")) for word in re.findall(pattern, code)}
    new = {
        part: text
        for exercise in exercises
        for part, text in stubs(exercise, name)
        if present.isdisjoint(
            plain_name(word.replace("-", "")) for word in (part, *_defined_aliases(exercise, part, code))
        )
    }
    if new and b"\0" not in work:
        addition = "".join(f"\n\n{text}" for text in new.values()).encode()
        write_atomically(
            path.resolve(), work + (addition.replace(b"\n", b"\r\n") if b"\r\n" in work else addition)
        )
        return list(new)
    return []


def _defined_aliases(exercise: Exercise, function: str, code: str) -> list[str]:
    aliases = exercise.spec.aliases.get(function, ())
    return [alias for alias in aliases if re.search(rf"(def|function|const) +{re.escape(alias)}\b", code)]
