"""`grader check --watch`: a screen that redraws on every save."""

import asyncio
import sys
from collections.abc import Callable
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import watchfiles
from click import style
from prompt_toolkit import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from grader.errors import UserError
from grader.reports import reading, terminal
from grader.reports.text import out_of
from grader.results import Report, Verdict
from grader.workspace.following import Following
from grader.workspace.location import STATE
from grader.workspace.own import OwnWork


def watch_work(work: OwnWork, show: Callable[[Report], None], plain: bool) -> None:
    """Without a terminal, or when `plain`, it shows one whole report after another instead."""
    following = Following(work)
    if not plain and sys.stdin.isatty() and sys.stdout.isatty():
        asyncio.run(_Screen(following).run())
        return
    folder, options = _watching(work.path)
    for _ in chain([None], watchfiles.watch(folder, **options)):
        if list(following.refresh()):
            show(following.report)


def _watching(path: Path) -> tuple[Path, dict[str, Any]]:
    """`step` gathers the several steps of one save. The timeout catches saves that raise no event."""
    folder = path if path.is_dir() else path.parent
    ignored = watchfiles.DefaultFilter(ignore_dirs=[*watchfiles.DefaultFilter.ignore_dirs, STATE])
    timing: dict[str, Any] = {"step": 10, "debounce": 200, "rust_timeout": 1000, "yield_on_timeout": True}
    return folder, timing | {"watch_filter": ignored, "ignore_permission_denied": True}


class _Screen:
    def __init__(self, following: Following) -> None:
        self.following, self.work = following, following.work
        self.listing = False
        self.hints = 0
        self.scrolled = 0
        self.lines = ["Checking..."]
        self._rendered = cache(lambda markdown, _columns: reading.rendered(markdown))
        self._task = cache(lambda exercise: reading.task(self.work.course, exercise))
        self.body = Window(
            FormattedTextControl(lambda: ANSI("\n".join(self.lines[self.scrolled :]))), wrap_lines=True
        )
        footer = Window(FormattedTextControl(self._footer), wrap_lines=True, dont_extend_height=True)
        self.app: Application[None] = Application(
            Layout(HSplit([self.body, footer])), key_bindings=self._keys(), full_screen=True
        )

    async def run(self) -> None:
        def begin() -> None:
            self.app.create_background_task(self._follow())

        await self.app.run_async(pre_run=begin)

    async def _follow(self) -> None:
        folder, options = _watching(self.work.path)
        try:
            await self._refresh()
            async for _ in watchfiles.awatch(folder, **options):
                await self._refresh()
        except (UserError, OSError) as error:
            self.app.exit(exception=error)

    async def _refresh(self) -> None:
        if self.work.path.exists():  # an editor may be replacing it just now
            await asyncio.sleep(0)
            current = self.following.current
            for _ in self.following.refresh():
                if self.following.current is not current:
                    self.hints, self.scrolled = 0, 0
                self._draw()
                await asyncio.sleep(0.005)  # lets the screen show it before the rest is checked

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        ready = Condition(lambda: bool(self.following.results))
        keys.add("h", filter=Condition(self._has_hint))(lambda _: self._hint())
        keys.add("n", filter=ready)(lambda _: self._next())
        keys.add("l", filter=ready)(lambda _: self._toggle_list())
        keys.add("down")(lambda _: self._scroll(3))
        keys.add("up")(lambda _: self._scroll(-3))
        for key in ("q", "c-c", "c-d"):
            keys.add(key)(lambda _: self.app.exit())
        return keys

    def _has_hint(self) -> bool:
        current = self.following.current
        result = self.following.results.get(current)
        return bool(result and result.verdict is not Verdict.PASSED and self.hints < len(current.spec.hints))

    def _hint(self) -> None:
        current = self.following.current
        self.hints = self.work.progress.reveal_hint(current.id, len(current.spec.hints))
        self.listing, self.scrolled = False, 0
        self._draw()

    def _next(self) -> None:
        self.following.advance()
        self.listing, self.hints, self.scrolled = False, 0, 0
        self._draw()

    def _toggle_list(self) -> None:
        self.listing, self.scrolled = not self.listing, 0
        self._draw()

    def _scroll(self, lines: int) -> None:
        self.scrolled = max(0, min(self.scrolled + lines, self._overflow()))

    def _overflow(self) -> int:
        return len(self.lines) - (self.app.output.get_size().rows - 2)

    def _draw(self) -> None:
        report, current = self.following.report, self.following.current
        result = self.following.results[current]
        points = out_of(result.score, result.max_score)
        parts = [f"{terminal.sign(result.verdict)} {style(current.id, bold=True)}  {points}"]
        if self.listing:
            parts = [terminal.render_summary(report)]
        elif result.verdict is Verdict.PASSED:
            parts[0] += style("  Passed!", fg="green") + (
                " Press n for the next." * bool(terminal.to_fix(report))
            )
        else:
            if result.fix_first:
                parts.append(terminal.wrap(f"This uses {result.fix_first}, which is wrong: fix that first."))
            if not terminal.is_unstarted(result) or result.score:
                parts.append(terminal.render_feedback(result))
        parts.append("\n".join(terminal.render_notes(Report("", (result,), report.notes), [result])))
        if not self.listing and result.verdict is not Verdict.PASSED:
            told = [reading.hints(current, self.hints)] * bool(self.hints)
            parts.append(
                self._rendered("\n\n".join([*told, self._task(current)]), self.app.output.get_size().columns)
            )
        self.lines = "\n\n".join(filter(None, parts)).split("\n")
        self._scroll(0)
        self.app.invalidate()

    def _footer(self) -> ANSI:
        results = self.following.results.values()
        passed = sum(result.verdict is Verdict.PASSED for result in results)
        filled = 20 * passed // max(len(results), 1)
        scope = " (visible checks only)" * self.work.course.spec.handout
        keys = {
            "h": "hint" * self._has_hint(),
            "n": "next" * (passed < len(results)),
            "l": "back" if self.listing else "list",
        }
        keys |= {"up/down": "scroll" * (self._overflow() > 0), "q": "quit"}
        offered = "  ".join(f"{style(key, bold=True)} {action}" for key, action in keys.items() if action)
        bar = (
            f"[{style('#' * filled, fg='green')}{'-' * (20 - filled)}] {passed}/{len(results)} passed{scope}"
        )
        return ANSI(f"{bar}\n{offered}")
