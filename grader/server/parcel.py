"""The zip that a student hands in: what goes into it, what it lacks, and how the server opens it."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from grader.checking.work import SourceFile
from grader.course.model import Course, Exercise
from grader.errors import UserError
from grader.grading.written import read_written
from grader.intake.archives import read_zip
from grader.intake.arrange import Arranged, Arranger
from grader.intake.manifest import FORMAT, MANIFEST_NAME, Manifest, find_manifest
from grader.intake.nodes import Node
from grader.intake.work import unzipped
from grader.quiz.sheet import read_sheet, student_seed
from grader.sandbox.statements import statements
from grader.server.protocol import MAX_UPLOAD_BYTES, TOO_LARGE, Refusal
from grader.storage import write_atomically
from grader.submission import Submission
from grader.workspace.own import ZIP_SIGNATURE, is_submitted_zip, read_own_work

ZIP_NAME = "submission.zip"


def gather_work(course: Course, path: Path) -> Submission:
    work = read_own_work(course, path)
    if not work.files:
        raise UserError(f"{path} holds no code, notebook or answers; name your work's folder", *work.notes)
    return work


def _arranged(course: Course, exercises: Sequence[Exercise], work: Submission) -> Arranged:
    arranged, wanted = Arranger(course).arrange(work), dict.fromkeys(e.spec.file for e in exercises)
    if wanted.keys().isdisjoint({*arranged.chosen, *arranged.problems, *arranged.untouched}):
        raise UserError(
            f"None of these files is for {course.title}, which takes {', '.join(wanted) or 'no work'}. "
            "Submit from your workspace, or name its folder."
        )
    return arranged


def warnings_for(course: Course, exercises: Sequence[Exercise], work: Submission, student: str) -> list[str]:
    """`student` is empty where it isn't known. Raises UserError for work with none of the course's files."""
    arranged = _arranged(course, exercises, work)
    found = []
    for file, exercise in {exercise.spec.file: exercise for exercise in exercises}.items():
        if file in arranged.problems:
            found.append(arranged.problems[file][1])
        elif file in arranged.untouched:
            found.append(f"{file} is not started.")
        elif file not in arranged.chosen:
            found.append(f"{file} is missing." + f" {exercise.spec.prompt}" * bool(exercise.quiz))
        elif exercise.quiz:
            found += _quiz_warnings(exercise, arranged.files[file].text, student)
        else:
            found += _unreadable(course, arranged.files[arranged.chosen[file]], arranged.chosen[file])
    return found


def _unreadable(course: Course, file: SourceFile, name: str) -> Iterator[str]:
    if name.endswith(".py"):
        with warnings.catch_warnings(action="ignore"):
            broken = [error for _, error, _ in statements(file.text, name) if isinstance(error, SyntaxError)]
        yield from (f"{file.place(error.lineno or 1)}: {error.msg}." for error in broken[:3])
    elif name.endswith(".yaml"):
        try:
            read_written(course, file)
        except UserError as error:
            yield str(error)


def _quiz_warnings(quiz: Exercise, text: str, student: str) -> Iterator[str]:
    """The server says nothing of a quiz's marks, so this is the student's one chance to hear of these."""
    file = quiz.spec.file
    try:
        sheet = read_sheet(text.encode(), file)
    except UserError as error:
        yield str(error)
        return
    if student and sheet.student and student_seed(sheet.student) != student_seed(student):
        yield (
            f'{file} was taken as "{sheet.student}", but you are "{student}". '
            f"Take it again: grader quiz {quiz.name} --student {student}"
        )
    if left := [question for question in sheet.stamps if not sheet.answers.get(question)]:
        yield f"{file} has no answer to {', '.join(left)}."


def pack_zip(work: Submission, course: str, student: str = "") -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = ZIP_SIGNATURE
        archive.writestr(MANIFEST_NAME, msgspec.json.encode(Manifest(FORMAT, course, student)))
        for name, data in work.files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def save_zip(path: Path, data: bytes) -> Path:
    path = path / ZIP_NAME if path.is_dir() else path
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path} is no name for a zip; end it with .zip")
    if path.is_symlink() or (path.exists() and not is_submitted_zip(path)):
        raise UserError(f"{path} was not made by `grader submit`; move it, or name another with --zip FILE")
    write_atomically(path, data)
    return path


def check_size(work: Submission, zipped: bytes) -> None:
    if max(len(zipped), sum(map(len, work.files.values()))) > MAX_UPLOAD_BYTES:
        raise Refusal(413, TOO_LARGE)


def open_upload(course: Course, exercises: Sequence[Exercise], data: bytes, student: str) -> Submission:
    """Raises Refusal for what could only waste an attempt."""
    try:
        work = read_zip(data, student)
        check_size(work, data)
        manifest = find_manifest(unzipped(Node(ZIP_NAME, reader=lambda _: data)).children())
        if manifest and manifest.course not in ("", course.id):
            raise UserError(other_course(manifest.course[:200], course.id))
        _arranged(course, exercises, work)
    except UserError as error:
        raise Refusal(400, str(error)) from None
    return work


def other_course(own: str, served: str) -> str:
    return f'This work is for the course "{own}", but the server is for "{served}". Check its address.'
