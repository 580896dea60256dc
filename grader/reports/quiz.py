"""A quiz as a student reads it, and its result as JSON."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import click

from grader.course.quizzes import Expression, Multiple, Number, Numbers, Ordering, Written
from grader.marking.choice import Options
from grader.marking.mark import Mark
from grader.quiz.draw import Asked, bar_height
from grader.quiz.marks import model_answer
from grader.reports.as_json import number
from grader.reports.text import one_line, printable, show_points
from grader.results import Verdict, total

# A line with the plain lines that continue it, or an indented or empty line by itself.
_BLOCK = re.compile(r"\S.*\n(?:(?![-*] )\S.*\n)*|.*\n")
_KINDS: dict[type, str] = {
    Multiple: "Pick all that apply.",
    Ordering: "Give them all, from first to last.",
    Number: "A number, such as 0.25 or 1/4.",
    Numbers: "Numbers, with commas between.",
    Expression: "A formula, such as 2x^2 or ln(x).",
    Written: "A sentence or two.",
}
_HEADLINES = {
    Verdict.PASSED: ("✓", "+", "Right.", "green"),
    Verdict.WRONG: ("✗", "x", "Not right.", "red"),
    Verdict.INVALID: ("?", "?", "That can't be read.", "yellow"),
    Verdict.MISSING: ("–", "-", "Not answered.", "yellow"),
    Verdict.NEEDS_REVIEW: ("?", "?", "This needs a person's judgement.", "yellow"),
}


class Marked(NamedTuple):
    asked: Asked
    mark: Mark

    @property
    def score(self) -> Fraction:
        return self.mark.credit * self.asked.points


def scores(results: Sequence[Marked]) -> tuple[Fraction, Fraction]:
    return total(result.score for result in results), total(result.asked.points for result in results)


def quiz_json(results: Sequence[Marked]) -> dict[str, Any]:
    score, max_score = scores(results)
    questions = [
        {
            "id": asked.id,
            "verdict": mark.verdict,
            "score": number(Marked(asked, mark).score),
            "max_score": number(asked.points),
            "quiz": asked.quiz,
            "prompt": asked.question.prompt,
            "choices": dict(zip(asked.options.labels, asked.options.texts, strict=True)),
            "read_as": mark.read_as,
            "message": mark.message,
        }
        for asked, mark in results
    ]
    return {"score": number(score), "max_score": number(max_score), "questions": questions}


@dataclass(frozen=True)
class Page:
    """Renders text, styled with click, for a screen of some width."""

    width: int
    unicode: bool

    def wrap(self, text: str, first: str = "", **style: Any) -> str:
        """Fills each paragraph after `first`. Indented lines and list items keep their own lines."""
        indent = " " * len(first)
        lines: list[str] = []
        for block in _BLOCK.findall(printable(text).strip("\n") + "\n"):
            lines += textwrap.wrap(
                block,
                max(self.width, len(indent) + 10),
                initial_indent=indent if lines else first,
                subsequent_indent=indent + "    " * block.startswith((" ", "\t")),
                break_on_hyphens=False,
            ) or [""]
        return "\n".join(click.style(line, **style) if style else line for line in lines)

    def question(self, asked: Asked, position: int, count: int, *, with_quiz: bool) -> str:
        done = round(10 * position / count)
        full, empty = "━─" if self.unicode else "=-"
        progress = click.style(full * done, fg="cyan") + click.style(empty * (10 - done), dim=True)
        name = f"{asked.quiz}/{asked.id}" if with_quiz else asked.id
        worth = "" if asked.points == 1 else f", {show_points(asked.points)} points"
        heading = f"{progress} Question {position + 1} of {count}"
        aside = one_line(f"({name}{worth})")
        fits = len(click.unstyle(heading)) + len(aside) < self.width
        parts = ["", heading + (" " if fits else "\n") + click.style(aside, dim=True)]
        parts.append(self.wrap(asked.question.prompt, bold=True))
        if kind := _KINDS.get(type(asked.question)):
            parts.append(self.wrap(kind, dim=True))
        return "\n".join(parts)

    def options(self, options: Options, captions: Sequence[str] = ()) -> str:
        shown = zip(options.labels, captions or options.texts, strict=True)
        return "\n".join(self.wrap(one_line(text), f"  {label}) ") for label, text in shown)

    def verdict(self, asked: Asked, mark: Mark) -> str:
        fancy, plain, headline, colour = _HEADLINES[mark.verdict]
        if mark.verdict is Verdict.WRONG and mark.credit:
            earned = f"{show_points(mark.credit * asked.points)} of {show_points(asked.points)}"
            headline, colour = f"Partly right: {earned}.", "yellow"
        parts = [self.wrap(headline, f"{fancy if self.unicode else plain} ", fg=colour, bold=True)]
        parts += [self.wrap(mark.message, "  ")] if mark.message else []
        return "\n".join(parts)

    def reading(self, mark: Mark) -> str:
        return self.wrap(f"Read as: {mark.read_as}", "  ", dim=True)

    def key(self, asked: Asked) -> str:
        key = model_answer(asked)
        if isinstance(asked.question, Written):
            return self.wrap(f"Model answer: {key}", "  ")
        labels = {
            " ".join(text.split()): label
            for text, label in zip(asked.options.texts, asked.options.labels, strict=True)
        }
        if isinstance(asked.question, Multiple | Ordering):
            lines = key.splitlines()
            lines = (
                lines if isinstance(asked.question, Ordering) else [text for text in labels if text in lines]
            )
            return "\n".join(["  Answer:", *(self.wrap(text, f"    {labels[text]}) ") for text in lines)])
        return self.wrap(f"Answer: {labels[key]}) {key}" if key in labels else f"Answer: {key}", "  ")

    def explanation(self, asked: Asked) -> str:
        question = asked.question
        parts = [self.wrap(question.explanation, "  ")] if question.explanation else []
        return "\n".join(parts + self._bars(question.bars))

    def _bars(self, bars: dict[str, str]) -> list[str]:
        rows = [(one_line(label), one_line(value), bar_height(value) or 0) for label, value in bars.items()]
        label_width = max((len(label) for label, _, _ in rows), default=0)
        value_width = max((len(value) for _, value, _ in rows), default=0)
        room = max(4, min(30, self.width - label_width - value_width - 6))
        top = max([1, *(height for _, _, height in rows)])
        lines = []
        for label, value, height in rows:
            whole, eighths = divmod(round(8 * room * height / top), 8)
            bar = "█" * whole + " ▏▎▍▌▋▊▉"[eighths] if self.unicode else "#" * (whole + (eighths > 3))
            lines.append(
                f"    {label:<{label_width}} {value:>{value_width}} {click.style(bar.rstrip(), fg='cyan')}"
            )
        return lines

    def summary(self, results: Sequence[Marked], lessons: Sequence[str]) -> str:
        """`lessons` are the chapters whose lessons cover what was missed."""
        score, max_score = scores(results)
        parts = ["", self.wrap(f"Score: {show_points(score)} of {show_points(max_score)}", bold=True)]
        topics: dict[str, list[str]] = {}
        undecided = []
        for asked, mark in results:
            if mark.verdict is Verdict.NEEDS_REVIEW:
                undecided.append(asked.id)
            elif mark.verdict is not Verdict.PASSED:
                topic = asked.question.topic or textwrap.shorten(asked.question.prompt, 60, placeholder="...")
                topics.setdefault(topic, []).append(asked.id)
        if undecided:
            parts.append(self.wrap(f"Not decided, so compare with the model answer: {', '.join(undecided)}"))
        if topics:
            parts.append("To reread:")
            parts += [
                self.wrap(f"{one_line(topic)} ({', '.join(ids)})", "  - ") for topic, ids in topics.items()
            ]
            parts += [self.wrap(f"The lesson: grader show {lesson}") for lesson in lessons]
            parts.append(self.wrap("Try the misses again: grader quiz --due"))
        elif not undecided:
            parts.append(self.wrap("Every answer right: nothing to reread.", fg="green"))
        return "\n".join(parts)
