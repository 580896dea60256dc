"""`grader serve`: takes submissions over HTTP, and grades them into the gradebook."""

import logging
from importlib.util import find_spec
from pathlib import Path

import click

from grader.cli.options import announced_course, gradebook_option, jobs_option, only_option, unconfined_option
from grader.errors import UserError
from grader.reports.text import printable


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@only_option
@jobs_option
@gradebook_option
@unconfined_option
def command(
    port: int, host: str, only: tuple[str, ...], jobs: int | None, gradebook_path: Path, unconfined: bool
) -> None:
    """Take students' `grader submit`, with the tokens from `grader enroll`.

    It speaks plain HTTP, so put a proxy with TLS in front of it. Ctrl-C stops it; nothing accepted is lost.
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise UserError("`grader serve` needs the server extra; run `pip install starlette uvicorn`")
    from grader.grading.pool import core_count
    from grader.server.client import is_loopback
    from grader.server.edition import Edition
    from grader.server.service import serve

    edition = Edition.load(announced_course().root, only)
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("%(asctime)s  %(message)s", "%Y-%m-%d %H:%M:%S"))
    for name in ("grader.server", "uvicorn.error"):
        logging.getLogger(name).addHandler(handler)
    logging.getLogger("grader.server").setLevel(logging.INFO)

    def announce(url: str) -> None:
        click.echo(f"Listening on {url}")
        if not is_loopback(host):
            click.echo("`grader submit` needs https from other machines: put a TLS proxy in front.", err=True)
        if unconfined:
            click.echo("Student code runs unconfined, with all your rights.", err=True)

    serve(edition, gradebook_path, (host, port), jobs or core_count(), not unconfined, announce)
    click.echo("Stopped. Anything not yet graded will be at the next start.", err=True)
