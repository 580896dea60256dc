"""The class report as one HTML page that needs nothing else."""

from collections.abc import Iterable
from pathlib import Path

import jinja2

from grader.gradebook.database import now
from grader.gradebook.marks import Marks
from grader.intake.roster import Student
from grader.reports.attention import Attention
from grader.reports.statistics import ClassStatistics, averages
from grader.reports.text import counted, printable, show_points


def render_page(marks: Marks, students: Iterable[Student], attention: Attention) -> str:
    standings = attention.watch(map(marks.of, students))
    statistics = ClassStatistics(marks.exercises, standings, every_check=True)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        points=show_points, percent="{:.0%}".format, printable=printable, counted=counted
    )
    return environment.get_template("report.html").render(
        title=marks.course.title,
        made=now().astimezone(marks.calendar.zone),
        statistics=statistics,
        averages=averages(statistics.shares),
        attention=attention.sections(),
    )
