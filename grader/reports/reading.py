"""Lessons, prompts and hints, as Markdown and as a terminal shows it."""

import shutil
import sys

from grader.checking.cases import CourseFault
from grader.checking.key import Key
from grader.checking.showing import show_call
from grader.course.model import Course, Exercise
from grader.reports.text import printable, show_points
from grader.sandbox.source import TrustedModules


def lesson(course: Course, chapter: str) -> str:
    path = course.folder(chapter) / "lesson.md"
    title = course.chapters[chapter].title or chapter
    text = path.read_text("utf-8-sig", "replace") if path.is_file() else f"# {title}"
    listed = "\n".join(f"- `{e.id}`: {e.spec.title}" for e in course.exercises if e.chapter == chapter)
    return f"{text.strip()}\n\n## Exercises\n\n{listed}"


def task(course: Course, exercise: Exercise) -> str:
    spec = exercise.spec
    parts = [f"## {spec.title}", f"`{exercise.id}`, {show_points(exercise.points)} points, in `{spec.file}`"]
    if spec.functions:
        parts.append(_code([f"def {signature}" for signature in spec.functions]))
    parts.append(spec.prompt.strip())
    if spec.examples:
        parts += [
            "Examples:" if spec.judge else "Examples, with results shortened:",
            _code(_examples(course, exercise)),
        ]
    return "\n\n".join(parts)


def _examples(course: Course, exercise: Exercise) -> list[str]:
    try:
        cases = Key(course, exercise, TrustedModules(course.reference)).examples
    except CourseFault:
        return list(exercise.spec.examples)
    return [
        show_call(case.call)
        + (f"  # {'raises ' * bool(case.call.raises)}{case.expectation}" * bool(case.expectation))
        for case in cases
    ]


def _code(lines: list[str]) -> str:
    return "\n".join(["```python", *lines, "```"])


def hints(exercise: Exercise, count: int) -> str:
    shown = exercise.spec.hints[:count]
    told = [f"**Hint {n} of {len(exercise.spec.hints)}.** {hint.strip()}" for n, hint in enumerate(shown, 1)]
    return "\n\n".join(told) or "This exercise has no hints."


def rendered(markdown: str) -> str:
    """Styled for a terminal. When piped, the Markdown itself."""
    if not sys.stdout.isatty():
        return printable(markdown)
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.theme import Theme

    theme = Theme({"markdown.code": "cyan", "markdown.code_block": "none"})  # suits light and dark terminals
    console = Console(width=min(shutil.get_terminal_size().columns, 100), theme=theme)
    with console.capture() as captured:
        console.print(Markdown(printable(markdown), code_theme="ansi_dark", hyperlinks=False))
    return captured.get().strip("\n")
