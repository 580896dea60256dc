"""Talks to a class server. `http.client` follows no redirect and uses no proxy, so a token goes one way."""

import http.client
import ipaddress
import random
import re
import secrets
import ssl
import time
from contextlib import closing, suppress
from typing import TypeVar
from urllib.parse import quote, urlsplit

import msgspec

from grader.errors import UserError
from grader.intake.nodes import MB
from grader.reports.text import one_line
from grader.server.protocol import (
    ACCOUNT,
    KEY_HEADER,
    LONGEST_POLL_SECONDS,
    SUBMISSIONS,
    Account,
    History,
    Outcome,
    Problem,
    Receipt,
    Refusal,
)

T = TypeVar("T")

CONNECT_SECONDS = 10
REPLY_SECONDS = LONGEST_POLL_SECONDS + 10
RETRY_PAUSES = (0.25, 0.75, 1.5, 2.5)
_MAX_REPLY_BYTES = 16 * MB
_UNAVAILABLE = (502, 503, 504)
_URL = re.compile(
    r"https?://(?:[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[\da-f:.]+\])(?::\d{1,5})?(?:/[\w.~%-]*)*", re.A | re.I
)


class Unreachable(UserError):
    """No answer came that says what became of the request."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Client:
    def __init__(self, url: str) -> None:
        """Raises UserError for an address that a token must not go to."""
        try:
            parts = urlsplit(url.strip() if _URL.fullmatch(url.strip()) else "")
            self._secure = parts.scheme == "https"
            self._host, self._port = parts.hostname or "", parts.port or (443 if self._secure else 80)
        except ValueError:
            self._host = ""
        if not self._host:
            raise UserError(f'"{url}" is not a server\'s address; write it like https://grader.example.edu')
        if not (self._secure or is_loopback(self._host)):
            raise UserError(f"{url} is plain HTTP, where others could read your token; use https://")
        self._prefix = parts.path.rstrip("/")
        self.url = f"{parts.scheme}://{parts.netloc.lower()}{self._prefix}"
        self._token = ""

    def sign_in(self, token: str) -> Account:
        if not re.fullmatch(r"[!-~]{1,200}", token):
            raise Refusal(401, "That is not a token. Paste just the one word that your instructor gave you.")
        self._token = token
        return self._ask(ACCOUNT, Account)

    def upload(self, data: bytes) -> Receipt:
        return self._ask(SUBMISSIONS, Receipt, data)

    def outcome(self, receipt: str, seconds: float) -> Outcome:
        """Waits about this long for the grading."""
        path, deadline = (
            f"{SUBMISSIONS}/{quote(receipt, safe='', errors='replace')}",
            time.monotonic() + seconds,
        )
        while True:
            wait = int(min(LONGEST_POLL_SECONDS, max(0, deadline - time.monotonic())))
            outcome = self._ask(f"{path}?wait={wait}", Outcome)
            if outcome.graded or not wait:
                return outcome
            time.sleep(RETRY_PAUSES[0])

    def history(self) -> History:
        return self._ask(SUBMISSIONS, History)

    def _ask(self, path: str, kind: type[T], body: bytes | None = None) -> T:
        """Raises Refusal or Unreachable."""
        headers = {"Authorization": f"Bearer {self._token}"}
        if body is not None:
            headers |= {"Content-Type": "application/zip", KEY_HEADER: secrets.token_hex(16)}
        status, data = self._exchange(path, headers, body)
        if status in (200, 201):
            if reply := _decoded(data, kind):
                return reply
        elif 300 <= status < 400:
            raise Unreachable(
                f"{self.url} redirects elsewhere, and your token won't follow; check the address."
            )
        elif problem := _decoded(data, Problem):
            raise Refusal(status, problem.error[:4000])
        raise Unreachable(f"{self.url} did not answer as a grader server does (HTTP {status}).")

    def _exchange(self, path: str, headers: dict[str, str], body: bytes | None) -> tuple[int, bytes]:
        """Tries again for a few seconds, which is what a server takes to restart."""
        pauses = list(RETRY_PAUSES)
        while True:
            try:
                status, data = self._send(path, headers, body)
                if status not in _UNAVAILABLE or not pauses:
                    return status, data
            except (OSError, http.client.HTTPException) as error:
                if not (pauses and isinstance(error, ConnectionError | http.client.IncompleteRead)):
                    why = one_line(str(getattr(error, "strerror", None) or error))[:200]
                    raise Unreachable(f"The server at {self.url} can't be reached ({why}).") from None
            time.sleep(pauses.pop(0) * random.uniform(0.75, 1.25))

    def _send(self, path: str, headers: dict[str, str], body: bytes | None) -> tuple[int, bytes]:
        connection = (
            http.client.HTTPSConnection(
                self._host, self._port, timeout=CONNECT_SECONDS, context=ssl.create_default_context()
            )
            if self._secure
            else http.client.HTTPConnection(self._host, self._port, timeout=CONNECT_SECONDS)
        )
        with closing(connection):
            connection.connect()
            connection.sock.settimeout(REPLY_SECONDS)
            pieces = None
            if body is not None:  # the timeout is for each piece, so a slow line isn't taken for a dead one
                headers = headers | {"Content-Length": str(len(body))}
                pieces = (body[start : start + 2**16] for start in range(0, len(body), 2**16))
            connection.request("GET" if body is None else "POST", self._prefix + path, pieces, headers)
            with connection.getresponse() as response:
                data = response.read(_MAX_REPLY_BYTES)
                if response.length and len(data) < _MAX_REPLY_BYTES:
                    raise http.client.IncompleteRead(data, response.length)
                return response.status, data


def _decoded(data: bytes, kind: type[T]) -> T | None:
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(data, type=kind)
    return None
