"""Writes the public part of a course into a folder, which is then a course and a workspace in one."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from grader.checking.cases import CourseFault
from grader.checking.diagnosis import Diagnoser
from grader.checking.key import Key, record_path
from grader.checking.session import quiet
from grader.course.load import is_course, load_course
from grader.course.model import Course, Exercise
from grader.course.specs import CourseSpec
from grader.errors import UserError
from grader.grading.confinement import fall_back, sandbox_for
from grader.quiz.handout import public_copy
from grader.sandbox.source import TrustedModules
from grader.storage import write_atomically

_HEADING = b"# Part of a handout. A newer handout replaces this file.\n"


def write_handout(
    course: Course, folder: Path, exercises: Sequence[Exercise], quizzes: Sequence[str], server: str | None
) -> Course:
    """Over an earlier handout, what that held is kept and brought up to date. Returns the handout."""
    folder = folder.resolve()
    earlier = _earlier(course, folder)
    wanted = {exercise.id for exercise in [*exercises, *(earlier.exercises if earlier else ())]}
    exercises = [exercise for exercise in course.exercises if exercise.id in wanted and not exercise.quiz]
    quizzes = [name for name in course.quizzes if name in quizzes or (earlier and name in earlier.quizzes)]
    files = {Path("quizzes", f"{name}.yaml"): public_copy(course, name) for name in quizzes}
    files |= _public_files(course, exercises)
    server = server or course.spec.server or (earlier.spec.server if earlier else None)
    files[Path("exercises", "course.yaml")] = _dump(_settings(course, exercises, server))
    for name, data in files.items():
        write_atomically(folder / name, data)
    if earlier:
        names = [quiz.name for quiz in earlier.quizzes.values()] + [
            e.document.name for e in earlier.exercises
        ]
        for dropped in set(map(Path, names)) - files.keys():
            (folder / dropped).unlink()
            (folder / dropped).with_suffix(".public.json").unlink(missing_ok=True)
    return load_course(folder)


def _earlier(course: Course, folder: Path) -> Course | None:
    if course.spec.handout:
        raise UserError(f"{course.root} is itself a handout; use --course with the full course")
    parts = [course.root / part for part in ("exercises", "reference", "quizzes")]
    if course.root.is_relative_to(folder) or any(map(folder.is_relative_to, parts)):
        raise UserError(f"{folder} would hold or lie among the course's hidden files; choose another folder")
    if not is_course(folder):
        return None
    earlier = load_course(folder)
    if not earlier.spec.handout or earlier.id != course.id:
        raise UserError(f"{folder} holds another course; choose another folder")
    return earlier


def _settings(course: Course, exercises: Sequence[Exercise], server: str | None) -> CourseSpec:
    """Built up from what is public rather than stripped of what isn't: the seed, for one."""
    spec = course.spec
    chapters = {
        chapter: replace(
            course.chapters[chapter], order=tuple(e.name for e in exercises if e.chapter == chapter)
        )
        for chapter in dict.fromkeys(exercise.chapter for exercise in exercises)
    }
    return CourseSpec(
        id=course.id,
        title=spec.title,
        libraries=spec.libraries,
        limits=spec.limits,
        chapters=chapters,
        server=server,
        handout=True,
    )


def _public_files(course: Course, exercises: Sequence[Exercise]) -> dict[Path, bytes]:
    modules = TrustedModules(course.reference)
    keys = {exercise.id: Key(course, exercise, modules) for exercise in exercises if exercise.functions}
    files = {}
    with sandbox_for(course, confined=True) as sandbox, quiet():
        fall_back(sandbox)
        diagnoser = Diagnoser(course, sandbox, keys.__getitem__)
        for exercise in exercises:
            spec = replace(exercise.spec, probes=(), cases=(), checks=None, rubric=None)
            files[Path("exercises", f"{exercise.id}.yaml")] = _dump(spec)
            for name in filter(None, ["lesson.md", spec.judge]):
                if (source := course.folder(exercise.chapter) / name).is_file():
                    files[Path("exercises", exercise.chapter, name)] = source.read_bytes()
            if key := keys.get(exercise.id):
                try:
                    files[record_path(Path(), exercise)] = key.recorded(diagnoser.footprints(key))
                except CourseFault as fault:
                    raise UserError(str(fault)) from None
    return files


def _dump(spec: msgspec.Struct) -> bytes:
    fields = msgspec.json.decode(msgspec.json.encode(spec))
    if isinstance(spec, CourseSpec):
        fields = {"format": spec.format} | fields
    return _HEADING + yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, encoding="utf-8")
