"""Kept-alive connections for the commonest requests: a small JSON body, under a token.

They are most of a busy bot's work, and aiohttp spends several times as long on each. Whatever is
unusual is left to discord.py: see `Token`.
"""

import asyncio
import ssl
import time
from collections import deque
from functools import cache
from typing import NamedTuple, cast

import httptools
from yarl import URL

# As long as aiohttp keeps one, and well short of when a server would hang up.
_IDLE_SECONDS = 15
# Short, so that discord.py, which knows more ways to connect, can still answer in time.
_CONNECT_SECONDS, _AFTER_NO_CONNECTION_SECONDS = 1, 60


class NotSent(Exception):
    """The request is for discord.py to make."""


class Response(NamedTuple):
    status: int
    headers: dict[bytes, bytes]
    """By their names in lower case."""
    body: bytes

    @property
    def reason(self) -> str:
        """discord.py's errors ask for it."""
        return ""


class Express:
    def __init__(self, base: str, user_agent: str, stalled_seconds: float) -> None:
        self._base = url = URL(base)
        self._prefix = url.raw_path.rstrip("/")
        self._headers = f"Host: {url.host_port_subcomponent}\r\nUser-Agent: {user_agent}\r\n"
        self._idle: deque[tuple[float, _Connection]] = deque()
        self._open_none_until = 0.0
        self._stalled_seconds = stalled_seconds
        self._deadlines: dict[_Connection, float] = {}
        """Of those in use, the earliest first. One timer serves all: a timer each is costly."""
        self._timer: asyncio.TimerHandle | None = None

    async def request(self, method: str, path: str, body: bytes) -> Response:
        """Raises NotSent, or OSError, after which the request may or may not have arrived."""
        connection = self._reused() or await self._opened()
        kind = "Content-Type: application/json\r\n" if body else ""
        head = f"{method} {self._prefix}{path} HTTP/1.1\r\n{self._headers}{kind}"
        head += f"Content-Length: {len(body)}\r\n\r\n"
        self._deadlines[connection] = time.monotonic() + self._stalled_seconds
        if self._timer is None:
            self._end_stalled()
        try:
            response = await connection.send(head.encode() + body)
        except BaseException:
            connection.transport.abort()
            raise
        finally:
            self._deadlines.pop(connection, None)
        self._idle.append((time.monotonic(), connection))
        return response

    def close(self) -> None:
        if self._timer is not None and not self._deadlines:
            self._timer.cancel()
            self._timer = None
        while self._idle:
            self._idle.pop()[1].transport.abort()

    def _end_stalled(self) -> None:
        self._timer = None
        for connection, deadline in self._deadlines.items():
            if (left := deadline - time.monotonic()) > 0:
                self._timer = asyncio.get_running_loop().call_later(left, self._end_stalled)
                return
            connection.fail(TimeoutError())

    def _reused(self) -> "_Connection | None":
        too_old = time.monotonic() - _IDLE_SECONDS
        while self._idle and self._idle[0][0] < too_old:
            self._idle.popleft()[1].transport.abort()
        while self._idle:
            _, connection = self._idle.pop()
            if not connection.transport.is_closing():
                return connection
        return None

    async def _opened(self) -> "_Connection":
        if time.monotonic() < self._open_none_until:
            raise NotSent
        url, loop = self._base, asyncio.get_running_loop()
        try:
            secure = await asyncio.to_thread(_certificates) if url.scheme == "https" else None
            async with asyncio.timeout(_CONNECT_SECONDS):
                _, connection = await loop.create_connection(
                    _Connection, url.raw_host or "", url.port or 0, ssl=secure
                )
        except OSError:
            self._open_none_until = time.monotonic() + _AFTER_NO_CONNECTION_SECONDS
            raise NotSent from None
        return connection


@cache
def _certificates() -> ssl.SSLContext:
    return ssl.create_default_context()


class _Connection(asyncio.Protocol):
    """One request at a time. The `on_` methods are the parser's."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._waiter: asyncio.Future[Response] | None = None
        self._headers: dict[bytes, bytes] = {}
        self._body = b""

    def send(self, request: bytes) -> asyncio.Future[Response]:
        if self.transport.is_closing():
            raise ConnectionResetError
        self._waiter = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._waiter

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self.transport.abort()

    def fail(self, error: OSError) -> None:
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_exception(error)

    def connection_lost(self, exc: Exception | None) -> None:
        self.fail(ConnectionResetError())

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers[name.lower()] = value

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        response = Response(self._parser.get_status_code(), self._headers, self._body)
        self._headers, self._body = {}, b""
        if response.status < 200:
            return
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(response)
        if not self._parser.should_keep_alive():
            self.transport.abort()
