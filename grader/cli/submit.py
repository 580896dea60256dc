"""`grader submit`: work goes to the class server, or into a zip for the LMS."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import msgspec

from grader.cli.options import current_course, json_option
from grader.course.load import bundled_root, is_course, load_course
from grader.course.model import Course
from grader.errors import UserError
from grader.reports.as_json import json_line
from grader.reports.text import one_line
from grader.server import parcel, wording
from grader.server.client import Client, Unreachable
from grader.server.protocol import Account, Outcome, Refusal
from grader.server.tokens import store_token, stored_token
from grader.submission import Submission
from grader.workspace.location import workspace_root

QUIET_SECONDS = 3
FEEDBACK_SECONDS = 120
_OFFER = "Try again later, or get a zip for your instructor or the LMS: add --zip to this command."


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path), required=False)
@click.option("--server", metavar="URL", help="The class server. Default: the one that the handout names.")
@click.option("--token", metavar="T", help="Your token. Default: the stored one, or you are asked.")
@click.option(
    "--zip",
    "zip_path",
    type=click.Path(path_type=Path),
    is_flag=False,
    flag_value=parcel.ZIP_NAME,
    metavar="[FILE]",
    help="Write the zip and send nothing.",
)
@click.option("--history", is_flag=True, help="List what you have handed in.")
@click.option("--receipt", metavar="RECEIPT", help="Show the feedback on an earlier submission.")
@json_option
def command(
    path: Path | None,
    server: str | None,
    token: str | None,
    zip_path: Path | None,
    history: bool,
    receipt: str | None,
    as_json: bool,
) -> None:
    """Hand in the work in PATH. The default is this workspace.

    With a server it is uploaded, and you get a receipt and feedback. With none you get a zip for the LMS.
    """
    if bool(zip_path) + history + (receipt is not None) > 1:
        raise click.UsageError("give only one of --zip, --history and --receipt")
    path = path or workspace_root(Path()) or Path()
    course = load_course(path) if is_course(path) else current_course(near=path)
    server = course.spec.server if server is None else server
    if zip_path or (server is None and not (history or receipt is not None or token)):
        _write_zip(course, parcel.gather_work(course, path), zip_path or Path(parcel.ZIP_NAME), as_json)
        return
    if server is None:
        raise UserError(f"{course.title} names no server; add --server URL")
    client = Client(server)
    try:
        if history:
            _sign_in(client, token)
            past = client.history()
            click.echo(json_line(msgspec.to_builtins(past)) if as_json else wording.render_history(past))
        elif receipt is not None:
            _sign_in(client, token)
            _show(client.outcome(receipt.strip() or "-", 0), {"receipt": receipt}, as_json)
        else:
            _upload(course, parcel.gather_work(course, path), client, token, as_json)
    except Refusal as refusal:
        raise UserError(f"Refused: {refusal}") from None


def _sign_in(client: Client, token: str | None) -> Account:
    if token is None and (stored := stored_token(client.url)):
        try:
            return client.sign_in(stored)
        except Refusal as refusal:
            if refusal.status != 401:
                raise
            click.echo("The server no longer takes your stored token.", err=True)
    if token is None and sys.stdin.isatty():
        token = click.prompt(f"Your token for {client.url} (it won't show)", hide_input=True, err=True)
    if not (token := (sys.stdin.readline(1000) if token is None else token).strip()):
        raise UserError(f"{client.url} needs the token that your instructor gave you; add --token T")
    account = client.sign_in(token)
    try:
        store_token(client.url, token)
    except OSError as error:
        click.echo(f"Your token could not be stored ({error.strerror}), so keep it at hand.", err=True)
    return account


def _announce(work: Submission, warnings: list[str], as_json: bool) -> dict[str, Any]:
    warnings = [*work.notes, *warnings]
    click.echo(wording.render_contents(work, warnings), err=as_json)
    return {"files": list(work.files), "warnings": warnings}


def _write_zip(course: Course, work: Submission, path: Path, as_json: bool) -> None:
    contents = _announce(work, parcel.warnings_for(course, course.exercises, work, ""), as_json)
    path = parcel.save_zip(path, parcel.pack_zip(work, course.id))
    told = one_line(f"Wrote {path}. It is not handed in until you upload it to your LMS.")
    click.echo(json_line({"zip": str(path.resolve())} | contents) if as_json else told)


def _upload(course: Course, work: Submission, client: Client, token: str | None, as_json: bool) -> None:
    try:
        account = _sign_in(client, token)
    except Unreachable as error:
        raise UserError(f"{error} Nothing was handed in.", _OFFER) from None
    warnings = []
    if account.course == course.id:
        if taken := [exercise for exercise in course.exercises if exercise.id in account.exercises]:
            warnings = parcel.warnings_for(course, taken, work, account.student)
    elif course.root != bundled_root():  # which any folder that belongs to no course falls back on
        raise Refusal(400, parcel.other_course(course.id, account.course))
    contents = _announce(work, warnings, as_json)
    data = parcel.pack_zip(work, account.course, account.student)
    parcel.check_size(work, data)
    try:
        receipt = client.upload(data)
    except Unreachable as error:
        unsure = "Your work may not have arrived. Sending the same files again costs no attempt if it did."
        raise UserError(str(error), unsure, _OFFER) from None
    click.echo(wording.render_receipt(receipt) + "\n", err=as_json)
    outcome = Outcome(graded=False)
    with suppress(Unreachable, Refusal, KeyboardInterrupt):  # it is accepted, whatever happens now
        if not (outcome := client.outcome(receipt.receipt, QUIET_SECONDS)).graded:
            click.echo("Waiting for feedback. You may leave with Ctrl-C; your work is in.", err=True)
            outcome = client.outcome(receipt.receipt, FEEDBACK_SECONDS)
    _show(outcome, {"accepted": True} | msgspec.to_builtins(receipt) | contents, as_json)


def _show(outcome: Outcome, about: dict[str, Any], as_json: bool) -> None:
    if as_json:
        click.echo(json_line(outcome.marks | about | {"graded": outcome.graded}))
    else:
        click.echo(wording.render_outcome(outcome, about["receipt"]))
