"""Shows which of a download's files would be graded as what, and for whom."""

from collections.abc import Sequence

import click

from grader.course.model import Course, Exercise
from grader.intake.arrange import Arranger
from grader.intake.sources import Intake
from grader.reports.as_json import json_line
from grader.reports.text import one_line
from grader.reports.wording import show_time


def show_files(course: Course, exercises: Sequence[Exercise], intake: Intake, *, as_json: bool) -> None:
    arranger = Arranger(course)
    wanted = {exercise.spec.file for exercise in exercises}
    for entry in intake.entries:
        submission = entry.read()
        arranged = arranger.arrange(submission)
        problems = {file: text for file, (_, text) in arranged.problems.items() if file in wanted}
        unused = sorted(submission.files.keys() - arranged.origins.values())
        at = submission.submitted_at
        if as_json:
            who = {"student": entry.student, "name": entry.name, "submitted_at": at and at.isoformat()}
            files = {"files": arranged.origins, "problems": problems, "other_files": unused}
            click.echo(json_line(who | files | {"late": submission.flagged_late, "notes": submission.notes}))
            continue
        when = (show_time(at) if at else "no time given") + ", marked late" * submission.flagged_late
        click.echo(click.style(one_line(f"{entry.student} {entry.name}"), bold=True) + f"  ({when})")
        lines = [f"{file} <- {origin}" for file, origin in arranged.origins.items()]
        lines += [*problems.values(), *([f"Other files: {', '.join(unused)}"] if unused else [])]
        for line in (*lines, *submission.notes):
            click.echo(f"  {one_line(line)}")
