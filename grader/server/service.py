"""Runs the server: starts its parts in order, listens, and stops cleanly."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing, redirect_stdout
from pathlib import Path
from types import FrameType

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from grader.errors import UserError
from grader.server.app import STALL_SECONDS, Desks, Routes, log
from grader.server.edition import Edition
from grader.server.lanes import Lanes
from grader.server.ledger import Desk

GRACE_SECONDS = 2.0


class _Impatient(H11Protocol):
    """Drops a connection that begins no request in time, which uvicorn would keep for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def on_response_complete(self) -> None:
        self._expect_request()
        super().on_response_complete()

    def _expect_request(self) -> None:
        self.loop.call_later(STALL_SECONDS, self._drop_if_still, self.cycle)

    def _drop_if_still(self, cycle: object) -> None:
        if self.cycle is cycle and self in self.connections:
            self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(self, lanes: Lanes, desks: Desks, announce: Callable[[], None]) -> None:
        app = Routes(lanes, desks).app()
        super().__init__(
            uvicorn.Config(
                app,
                http=_Impatient,
                ws="none",
                lifespan="off",
                log_config=None,
                log_level="error",
                access_log=False,
                server_header=False,
            )
        )
        self.lanes, self.desks, self.announce = lanes, desks, announce

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        if not await self.desks.door.ask(self.lanes.edition, lambda ledger: ledger.book.students.enrolled()):
            log.warning("Nobody can submit until you run `grader enroll` on this gradebook.")
        grading = asyncio.create_task(self.lanes.run(self.desks.reader, self.desks.writer))
        grading.add_done_callback(lambda _: self.handle_exit(0, None))
        await super().serve(sockets)
        if not grading.cancel():
            grading.result()  # raises what ended it

    async def main_loop(self) -> None:
        self.announce()
        # Reports are worded for stdout, and a student's must not depend on this terminal's width or locale.
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            await super().main_loop()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Unlike uvicorn's, doesn't raise the signal again, which would end us before the workers."""
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        def drop_all() -> None:
            self.lanes.release()
            for connection in list(self.server_state.connections):
                connection.transport.abort()

        self.lanes.release()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, drop_all)
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", 0) == errno.EADDRINUSE:
            raise UserError(
                f"port {port} is in use on {host}; stop what uses it, or pass another --port"
            ) from None
        raise UserError(f"can't listen on {host}, port {port} ({error}); check --host and --port") from None


def _allow_many_connections() -> None:
    """The usual limit of 256 or 1,024 open files is less than a class at its deadline."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
        if 0 < soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def serve(
    edition: Edition,
    gradebook: Path,
    address: tuple[str, int],
    jobs: int,
    confined: bool,
    announce: Callable[[str], None],
) -> None:
    """Until Ctrl-C or SIGTERM. `announce` gets the URL once requests are being answered."""
    with ExitStack() as parts:
        # First, so that forked workers inherit neither the port nor the gradebook.
        lanes = parts.enter_context(closing(Lanes(edition, jobs, confined)))
        listener = parts.enter_context(_listen(*address))
        desks = Desks(
            *(parts.enter_context(closing(Desk(gradebook, edition.course.id))) for _ in Desks._fields)
        )
        _allow_many_connections()
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        asyncio.run(_Server(lanes, desks, lambda: announce(url)).serve([listener]))
