"""Finds the workspace and the course that a folder belongs to."""

from pathlib import Path

from grader.course.load import bundled_root, is_course

STATE = ".grader"
COURSE_LINK = f"{STATE}/course"


def _upwards(folder: Path) -> list[Path]:
    folder = folder.resolve()
    return [folder, *folder.parents]


def workspace_root(folder: Path) -> Path | None:
    return next((parent for parent in _upwards(folder) if (parent / STATE).is_dir()), None)


def course_root(near: Path | None = None) -> Path:
    """Looks up from the working folder, then from `near`. A workspace remembers the course that made it."""
    for folder in [*_upwards(Path()), *(_upwards(near) if near else ())]:
        if is_course(folder):
            return folder
        if (folder / COURSE_LINK).is_file():
            return Path((folder / COURSE_LINK).read_text("utf-8", "surrogateescape").strip())
    return bundled_root()
