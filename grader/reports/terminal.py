"""What a student reads after a check: a compact summary, then what to fix."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from itertools import groupby

from click import style

from grader.course.model import Course
from grader.reports.text import one_line, out_of, printable
from grader.results import PENDING, ExerciseResult, Report, Verdict, total

_WORDS = {
    Verdict.GRADER_FAULT: "grader fault",
    Verdict.OUT_OF_MEMORY: "out of memory",
    Verdict.NEEDS_REVIEW: "needs review",
    Verdict.PASSED: "",
}
HANDOUT_NOTE = "Only the visible checks were run. Your instructor's hidden checks decide the mark."


def sign(verdict: Verdict | None) -> str:
    """None stands for not tried yet."""
    fancy = "utf" in (sys.stdout.encoding or "").lower()
    if verdict is Verdict.PASSED:
        return style("✓" if fancy else "+", fg="green")
    if verdict in PENDING:
        return style("?", fg="yellow")
    if verdict in (None, Verdict.MISSING):
        return style("·" if fancy else ".", dim=True)
    return style("✗" if fancy else "x", fg="red")


def wrap(text: str, indent: str = "  ") -> str:
    width = max(30, min(shutil.get_terminal_size().columns - 1, 100)) if sys.stdout.isatty() else 10_000
    lines = printable(text).split("\n")
    options = {"initial_indent": indent, "subsequent_indent": indent, "break_on_hyphens": False}
    return "\n".join(textwrap.fill(line, width, **options) for line in lines)  # type: ignore[arg-type]


def _points(results: Sequence[ExerciseResult]) -> str:
    return out_of(total(r.score for r in results), total(r.max_score for r in results))


def is_unstarted(result: ExerciseResult) -> bool:
    return result.verdict is Verdict.MISSING and (result.absent or result.mistake == "untouched-starter")


def _status(result: ExerciseResult) -> str:
    if is_unstarted(result):
        return style("not finished" if result.score else "not started", dim=True)
    if result.fix_first:
        return f"fix {result.fix_first} first"
    return ": ".join(filter(None, [_WORDS.get(result.verdict, result.verdict), result.mistake]))


def render_summary(report: Report) -> str:
    lines = []
    width = max((len(result.id.partition("/")[2]) for result in report.exercises), default=0)
    for chapter, grouped in groupby(report.exercises, lambda result: result.id.partition("/")[0]):
        results = list(grouped)
        heading = f"{style(one_line(chapter), bold=True)}  {_points(results)}"
        if all(map(is_unstarted, results)):
            lines.append(f"{heading}  {style('not started', dim=True)}")
            continue
        lines.append(heading)
        for result in results:
            name = one_line(result.id.partition("/")[2]).ljust(width)
            lines.append(
                f"  {sign(result.verdict)} {name}  {_points([result]):>6}  {_status(result)}".rstrip()
            )
    return "\n".join(lines)


def render_feedback(result: ExerciseResult) -> str:
    told, lines = result.feedback, []
    if told:
        lines.append(wrap(told.message))
        if told.place:
            lines.append(f"    {style(one_line(told.place), fg='cyan')}  {printable(told.code)}")
        if told.advice:
            lines.append(style(wrap(told.advice), fg="yellow"))
        if told.output:
            lines += [
                "  It printed:",
                style(textwrap.indent(printable(told.output.rstrip()), "    "), dim=True),
            ]
    failed = [check for check in result.checks if check.hidden and check.verdict is not Verdict.PASSED]
    if failed and len(result.checks) > 1:
        lines.append("  Hidden checks not passed:")
        lines += [f"    {sign(check.verdict)} {one_line(check.label)}" for check in failed]
    return "\n".join(lines)


def to_fix(report: Report) -> list[ExerciseResult]:
    """The exercises that didn't pass: attempts first, and a helper before the functions that use it."""
    unpassed = [result for result in report.exercises if result.verdict is not Verdict.PASSED]
    blamed = {result.fix_first for result in unpassed}
    return sorted(
        unpassed,
        key=lambda r: (
            is_unstarted(r) and r.id not in blamed,
            r.verdict is Verdict.NEEDS_REVIEW,
            bool(r.fix_first),
        ),
    )


def render_notes(report: Report, shown: Sequence[ExerciseResult]) -> list[str]:
    """Leaves out a skipped statement whose line the feedback shows anyway."""
    places = tuple(f"{r.feedback.place}: " for r in shown if r.feedback and r.feedback.place)
    return [
        style(wrap(f"Note: {note}", ""), fg="yellow")
        for note in report.all_notes
        if not note.startswith(places)
    ]


def render_report(course: Course, report: Report, first_only: bool = False) -> str:
    unpassed = to_fix(report)
    listed = {result.id for result in unpassed}
    attempts = [result for result in unpassed if not is_unstarted(result) and result.fix_first not in listed]
    shown = unpassed[:1] if first_only else attempts
    parts = [render_summary(report), "\n".join(render_notes(report, shown))]
    passed = len(report.exercises) - len(unpassed)
    parts.append(
        style(f"Score {_points(report.exercises)}", bold=True)
        + f", {passed} of {len(report.exercises)} passed"
    )
    if course.spec.handout:
        parts[-1] += f"\n{wrap(HANDOUT_NOTE, '')}"
    for result in shown:
        lead = ("Next: " if is_unstarted(result) else "Fix first: ") * first_only
        parts.append(f"{style(lead + one_line(result.id), bold=True)}\n{render_feedback(result)}")
    return "\n\n".join(filter(None, parts))
