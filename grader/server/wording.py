"""What a student reads of the server's replies. Every word in them is taken as untrusted text."""

import re
from contextlib import suppress
from datetime import datetime

from click import style

from grader.reports.terminal import sign, wrap
from grader.reports.text import counted, one_line, out_of, printable
from grader.reports.wording import show_time
from grader.results import Verdict
from grader.server.protocol import History, Outcome, Receipt
from grader.submission import Submission

_SIGNS = {"✓": Verdict.PASSED, "✗": Verdict.WRONG, "?": Verdict.NEEDS_REVIEW, "·": Verdict.MISSING}


def render_contents(work: Submission, warnings: list[str]) -> str:
    names = sorted(work.files, key=lambda name: (name.count("/"), name))
    lines = [f"Handing in {counted(len(names), 'file')}:", *(f"  {one_line(name)}" for name in names)]
    return "\n".join([*lines, *(style(wrap(f"Warning: {text}", ""), fg="yellow") for text in warnings)])


def _when(moment: datetime) -> str:
    with suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    return show_time(moment)


def _left(attempts: int | None) -> list[str]:
    return [] if attempts is None else [f"{counted(attempts, 'attempt')} left."]


def render_receipt(receipt: Receipt) -> str:
    lines = [
        style(f"Accepted. Receipt {one_line(receipt.receipt)}", fg="green", bold=True),
        wrap(f"From {one_line(receipt.student)}, at {_when(receipt.submitted_at)}", ""),
    ]
    if receipt.repeat:
        lines.append(wrap("The server had these very files already, so no attempt was used.", ""))
    return "\n".join([*lines, *_left(receipt.attempts_left)])


def render_outcome(outcome: Outcome, receipt: str) -> str:
    """The server's plain text, fitted to this terminal and its locale."""
    if not outcome.graded:
        return f"No feedback yet. Look later with:\n  grader submit --receipt {one_line(receipt)}"
    lines = []
    for line in printable(outcome.text.rstrip()).split("\n"):
        text = line.lstrip(" ")
        wrapped = wrap(text, " " * min(len(line) - len(text), 12))
        lines.append(re.sub(r"^( +)([✓✗?·])(?= )", lambda m: m[1] + sign(_SIGNS[m[2]]), wrapped))
    return "\n".join(lines)


def render_history(history: History) -> str:
    lines = [f"{one_line(history.student)}: {counted(len(history.submissions), 'submission')}"]
    for entry in history.submissions:
        score = "not graded yet" if entry.score is None else out_of(entry.score, entry.max_score)
        late = f", {counted(entry.days_late, 'day')} late" if entry.days_late else ""
        lines.append(f"  {one_line(entry.receipt)}  {_when(entry.submitted_at)}  {score}{late}")
    lines += _left(history.attempts_left)
    if history.submissions:
        lines.append("Feedback: grader submit --receipt RECEIPT")
    return "\n".join(lines)
