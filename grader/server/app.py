"""The server's HTTP routes: who is asking, what they uploaded, and every way of refusing it."""

import asyncio
import logging
import math
import secrets
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from grader.errors import UserError
from grader.gradebook.database import now
from grader.gradebook.uploads import OverLimit
from grader.intake.roster import Student
from grader.reports.text import counted
from grader.server import protocol
from grader.server.lanes import Lanes
from grader.server.ledger import Desk
from grader.server.parcel import open_upload
from grader.server.protocol import MAX_UPLOAD_BYTES, TOO_LARGE, Account, Problem, Refusal

STALL_SECONDS = 10.0
LONGEST_UPLOAD_SECONDS = 300.0
MAX_BYTES_IN_FLIGHT = 3 * MAX_UPLOAD_BYTES
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

log = logging.getLogger(__name__)


class Desks(NamedTuple):
    """Apart, so that an upload is timed without waiting for anyone's feedback or for the disk."""

    door: Desk
    reader: Desk
    writer: Desk


def _reply(record: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(record), status, _HEADERS | (headers or {}), "application/json")


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refusal(status=status):
            return _reply(
                Problem(str(error)), status, {"WWW-Authenticate": "Bearer"} if status == 401 else {}
            )
        case OverLimit(wait=wait) if wait:
            seconds = math.ceil(wait.total_seconds())
            message = f"{error} Try again in {counted(math.ceil(seconds / 60), 'minute')}."
            return _reply(Problem(message), 429, {"Retry-After": str(seconds)})
        case OverLimit():
            return _reply(Problem(f"{error} What you handed in before still counts."), 403)
        case HTTPException(status_code=status):
            return _reply(Problem("This server is for `grader submit`; check its address."), status)
        case ClientDisconnect():
            return _reply(Problem("The upload was cut short."), 400)
    log.error("%s", error)  # it names the instructor's files, so the student gets other words
    return _reply(
        Problem("The server can't use its gradebook just now; try again, or tell your instructor."), 503
    )


class Routes:
    def __init__(self, lanes: Lanes, desks: Desks) -> None:
        self.lanes, self.desks = lanes, desks
        self._in_flight: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def app(self) -> Starlette:
        routes = [
            Route(protocol.ACCOUNT, self._signed_in(self.account)),
            Route(protocol.SUBMISSIONS, self._signed_in(self.history)),
            Route(protocol.SUBMISSIONS, self._signed_in(self.upload), methods=["POST"]),
            Route(protocol.SUBMISSIONS + "/{receipt}", self._signed_in(self.outcome)),
        ]
        refused = (Refusal, OverLimit, HTTPException, ClientDisconnect, UserError)
        app = Starlette(routes=routes, exception_handlers=dict.fromkeys(refused, _refuse))
        app.router.redirect_slashes = False
        return app

    def _signed_in(
        self, route: Callable[[Request, Student], Awaitable[Response]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def guarded(request: Request) -> Response:
            scheme, _, token = request.headers.get("Authorization", "").partition(" ")
            student = await self.desks.door.ask(
                self.lanes.edition, lambda ledger: ledger.book.students.with_token(token.strip())
            )
            if scheme.lower() != "bearer" or student is None:
                raise Refusal(401, "The server doesn't know this token. Your instructor can make a new one.")
            return await route(request, student)

        return guarded

    async def account(self, _: Request, student: Student) -> Response:
        edition = self.lanes.edition
        return _reply(Account(student.id, edition.course.id, tuple(e.id for e in edition.exercises)))

    async def history(self, _: Request, student: Student) -> Response:
        async with self._turns[student.id]:
            return _reply(
                await self.desks.reader.ask(self.lanes.edition, lambda ledger: ledger.history(student))
            )

    async def outcome(self, request: Request, student: Student) -> Response:
        receipt, wait = request.path_params["receipt"], request.query_params.get("wait", "0")
        if not (wait.isdecimal() and len(wait) < 9):
            raise Refusal(400, '"wait" is a whole number of seconds.')
        attempt = await self.desks.door.ask(self.lanes.edition, lambda ledger: ledger.find(student, receipt))
        await self.lanes.wait(attempt.submission, min(int(wait), protocol.LONGEST_POLL_SECONDS))
        async with self._turns[student.id]:
            edition = self.lanes.edition
            return _reply(
                await self.desks.reader.ask(edition, lambda ledger: ledger.outcome(student, attempt))
            )

    async def upload(self, request: Request, student: Student) -> Response:
        key = request.headers.get(protocol.KEY_HEADER) or secrets.token_hex(16)
        async with self._body(request, student.id) as data:
            arrived = now()  # of the last byte: an early start wins no time, and our queues cost none
            # Taking turns keeps one student's flood from filling the queues that everyone shares.
            async with self._turns[student.id]:
                edition = self.lanes.edition
                work = await asyncio.to_thread(
                    open_upload, edition.course, edition.exercises, data, student.id
                )
                work = msgspec.structs.replace(work, submitted_at=arrived)
                receipt, task = await self.desks.writer.ask(edition, lambda ledger: ledger.receive(work, key))
        if task:
            self.lanes.add(task)
        if not receipt.repeat:
            log.info("Received %s from %s", receipt.receipt, student.id)
        return _reply(receipt, 200 if receipt.repeat else 201)

    @asynccontextmanager
    async def _body(self, request: Request, student: str) -> AsyncIterator[bytes]:
        """It counts against the student's share of memory for as long as it is held."""
        if int(request.headers.get("Content-Length", 0)) > MAX_UPLOAD_BYTES:
            raise Refusal(413, TOO_LARGE)
        clock, pieces, size = asyncio.get_running_loop().time, [], 0
        deadline = clock() + LONGEST_UPLOAD_SECONDS
        try:
            try:
                async with asyncio.timeout(STALL_SECONDS) as patience:
                    async for piece in request.stream():
                        pieces.append(piece)
                        size += len(piece)
                        self._in_flight[student] += len(piece)
                        if size > MAX_UPLOAD_BYTES:
                            raise Refusal(413, TOO_LARGE)
                        if self._in_flight[student] > MAX_BYTES_IN_FLIGHT:
                            raise Refusal(
                                429, "You have several large uploads under way; send one at a time."
                            )
                        patience.reschedule(min(deadline, clock() + STALL_SECONDS))
            except TimeoutError:
                raise Refusal(408, "The upload stalled, and nothing was stored. Send it again.") from None
            yield b"".join(pieces)
        finally:
            self._in_flight[student] -= size
