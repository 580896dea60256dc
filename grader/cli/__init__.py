"""The `grader` command. Each subcommand's module is imported only when it is called."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from grader import __version__
from grader.errors import UserError, did_you_mean
from grader.reports.text import printable

# Command `x` is `command` in the module `grader.cli.x`.
SECTIONS = {
    "For students": {
        "start": "Make a workspace with starter files",
        "list": "Show the exercises and your progress",
        "show": "Read a lesson or an exercise's prompt",
        "hint": "Get the next hint for an exercise",
        "check": "Check your work",
        "quiz": "Take a quiz",
        "submit": "Hand in your work",
    },
    "For instructors": {
        "enroll": "Load the class list",
        "grade": "Grade a folder of students or an LMS download",
        "review": "Decide the written answers that are undecided",
        "report": "Show how the class did",
        "export": "Write grades and feedback files",
        "regrade": "Grade again after the course has changed",
        "override": "Set a mark yourself",
        "extend": "Give a student a later deadline",
        "handout": "Make a workspace for students, with nothing hidden in it",
        "serve": "Take submissions over HTTP",
        "doctor": "Show what this machine can do",
    },
    "For authors": {
        "new": "Scaffold a course, an exercise or a quiz",
        "verify": "Prove that a course marks correctly",
    },
}
COMMANDS = {name: summary for section in SECTIONS.values() for name, summary in section.items()}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'no command "{cmd_name}"{did_you_mean(cmd_name, COMMANDS)}')
        command: click.Command = import_module(f"grader.cli.{cmd_name}").command
        command.short_help = COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(8), summary) for name, summary in section.items()])

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        gc.set_threshold(50_000)  # the default keeps searching the modules being imported
        atexit.register(gc.freeze)  # and searches them again on the way out
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        try:
            try:
                return super().invoke(ctx)
            finally:
                _flush()
        except UserError as error:
            message = str(error)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            message = f"{error.filename or 'grader'}: {error.strerror or error}"
        except (KeyboardInterrupt, click.Abort):
            click.echo("\nStopped.", err=True)
            ctx.exit(130)
        click.echo(printable(message), err=True)
        raise SystemExit(2)


def _flush() -> None:
    """Output that can't be written fails here, once, rather than again as Python exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--course",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The course. Default: the one that this folder belongs to, else the bundled one.",
)
@click.version_option(__version__, prog_name="grader")
def main(course: Path | None) -> None:
    """Auto-graded exercises and quizzes. New here? Run `grader start`."""
