"""One student's marks for the instructor, with the evidence and history that settle a dispute."""

import textwrap
from collections.abc import Iterator
from datetime import datetime

import click

from grader.gradebook.book import Gradebook
from grader.gradebook.marks import Mark, Marks, Standing
from grader.gradebook.rulings import Extension, Override
from grader.gradebook.submissions import Attempt, Run
from grader.intake.roster import Student
from grader.reports.text import counted, one_line, out_of, printable, show_points
from grader.reports.wording import describe_adjustment, show_time
from grader.results import CheckResult, Verdict


def render_student(book: Gradebook, marks: Marks, student: Student, *, full: bool) -> Iterator[str]:
    standing = marks.of(student)
    total = out_of(standing.score, standing.max_score) if standing.marked else "handed in nothing"
    yield click.style(one_line(f"{student.id} {student.name}") + f": {total}", bold=True)
    yield from (f"Note: {one_line(note)}" for note in standing.report.all_notes)
    room = max(len(mark.result.id) for mark in standing.marks)
    for mark in standing.marks:
        line = f"{mark.result.id:{room}}  {out_of(mark.score, mark.result.max_score):>7}  {mark.verdict}"
        remarks = ", ".join(filter(None, _remarks(standing, mark)))
        colour = "green" if mark.verdict is Verdict.PASSED else "cyan" if mark.waiting else "red"
        yield "\n" * full + click.style(line, fg=colour) + (f"  ({one_line(remarks)})" if remarks else "")
        for check in mark.result.checks if full else ():
            yield from _check(check)
    if full:
        yield click.style("\nHistory", bold=True)
        for number, attempt in enumerate(standing.attempts, 1):
            yield from _attempt(book, marks, standing, number, attempt)
        for ruling in marks.rulings.get(student.id, ()):
            yield f"{show_time(ruling.at, marks.calendar.zone)}  {one_line(_ruling(marks, ruling))}"


def _remarks(standing: Standing, mark: Mark) -> list[str | None]:
    return [
        mark.result.mistake,
        describe_adjustment(mark),
        f"its checks give {show_points(mark.result.score)}" if mark.score != mark.result.score else None,
        "handed in or graded again since" if mark.override_outdated else None,
        "from an earlier submission" if standing.is_carried_over(mark) else None,
        "out of date" if mark.stale else None,
    ]


def _check(check: CheckResult) -> Iterator[str]:
    points = f" {out_of(check.score, check.max_score)}" if check.max_score else ""
    yield f"  {check.verdict}{points}: {one_line(check.label)}{' (hidden)' * check.hidden}"
    message = "" if check.message.partition(". ")[0] in check.evidence else check.message
    for text in (check.answer and f"Answer: {check.answer}", message, check.evidence):
        if text:
            yield textwrap.indent(printable(text.rstrip()), " " * 6)


def _attempt(
    book: Gradebook, marks: Marks, standing: Standing, number: int, attempt: Attempt
) -> Iterator[str]:
    zone = marks.calendar.zone
    when = show_time(attempt.submitted_at, zone) if attempt.submitted_at else "at an unknown time"
    late = ", late according to the LMS" * attempt.flagged_late
    yield f"Attempt {number}: handed in {when}{late}; stored {show_time(attempt.stored_at, zone)}"
    files = book.submissions.load(attempt.submission).files
    yield "  Files: " + (one_line(", ".join(files)) or "none")
    shown = {exercise.id for exercise in marks.exercises if attempt.covers(exercise.id)}
    gradings: dict[tuple[str, bool], list[Run]] = {}
    for run in book.submissions.runs(attempt.submission):
        if run.exercise in shown:
            gradings.setdefault((run.at, run.confined), []).append(run)
    counting = {mark.run.id for mark in standing.marks if mark.run and mark.attempt is attempt}
    for (at, confined), runs in gradings.items():
        yield f"  Graded {show_time(datetime.fromisoformat(at), zone)}{'' if confined else ', unconfined'}"
        for run in runs:
            result = run.result
            counts = "  (counts)" * (run.id in counting)
            yield f"    {run.exercise} {out_of(result.score, result.max_score)} {result.verdict}{counts}"


def _ruling(marks: Marks, ruling: Override | Extension) -> str:
    if isinstance(ruling, Override):
        score = ruling.score
        did = f"withdrew the override of {ruling.exercise}"
        did = did if score is None else f"set {ruling.exercise} to {show_points(score)}"
    else:
        what = ", ".join(sorted(ruling.scope)) if ruling.scope else "every deadline"
        did = f"withdrew the extension of {what}"
        if ruling.until:
            did = f"extended {what} to {show_time(ruling.until, marks.calendar.zone)}"
        elif ruling.days:
            did = f"extended {what} by {counted(ruling.days, 'day')}"
    return f"{ruling.by} {did}" + (f": {ruling.reason}" if ruling.reason else "")
