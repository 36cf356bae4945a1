"""Lends out connections, one for each call in flight."""

from __future__ import annotations

import os
import socket
import ssl
import threading
from collections import deque
from contextlib import suppress
from typing import Any

import httpx

from proxmox_sdk.core.config.proxy import Proxy
from proxmox_sdk.core.config.resolution import Settings
from proxmox_sdk.core.errors import SettingsError
from proxmox_sdk.core.process import async_primitives
from proxmox_sdk.core.process.per_process import PerProcess
from proxmox_sdk.core.transport.attempt import Exchange

# The server hangs up after five idle seconds, and a write that crosses that has no known outcome.
_LIMITS = httpx.Limits(max_connections=1, keepalive_expiry=3.0)


class AsyncConnection:
    """A transport of our own, whose every step is known. It serves one call at a time.

    Attributes:
        home: Where it waits for the next call, in the process and event loop that opened it.
    """

    def __init__(self, transport: httpx.AsyncBaseTransport, home: deque[AsyncConnection]) -> None:
        self.transport = transport
        self.home = home
        self._stream: Any = None

    async def send(self, request: httpx.Request, exchange: Exchange) -> httpx.Response:
        self._exchange = exchange
        request.extensions["trace"] = self._trace
        exchange.leave(self._cut)
        return await self.transport.handle_async_request(request)

    def _cut(self) -> None:
        """Wake the thread that waits on this connection, which closing it would not."""
        if self._stream:
            with suppress(OSError):
                # Below TLS, whose state belongs to that thread.
                socket.socket.shutdown(self._stream.get_extra_info("socket"), socket.SHUT_RDWR)

    async def _trace(self, event: str, details: dict[str, Any]) -> None:
        if event == "http11.send_request_headers.started":
            async_primitives.check_interruption()
            self._exchange.leave(self._cut)
        elif event.endswith(".connect_tcp.started"):
            self._exchange.stay()
        elif event.endswith((".connect_tcp.complete", ".start_tls.complete")):
            self._stream = details["return_value"]
        elif event.endswith((".start_tls.failed", ".setup_socks5_connection.failed")):
            # httpcore leaves the socket of a cancelled handshake open.
            await self._stream.aclose()


class AsyncProxiedConnection(AsyncConnection):
    """One through a proxy. While the tunnel is made, nothing of the call has left."""

    def __init__(
        self, transport: httpx.AsyncBaseTransport, home: deque[AsyncConnection], proxy: Proxy
    ) -> None:
        super().__init__(transport, home)
        self._proxy = proxy
        self._is_at_proxy = False

    async def send(self, request: httpx.Request, exchange: Exchange) -> httpx.Response:
        from socksio import SOCKSError

        self._patience = request.extensions["timeout"]["connect"]
        try:
            return await super().send(request, exchange)
        except (httpx.TransportError, SOCKSError) as error:
            if not self._is_at_proxy:
                raise
            said = "timed out" if isinstance(error, httpx.TimeoutException) else str(error)
            # Without its cause, or the proxy's certificate would be taken for the cluster's.
            raise httpx.ProxyError(f"the proxy {self._proxy.url}: {said or 'closed'}") from None

    async def _trace(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(".connect_tcp.started"):
            self._is_at_proxy = True
        elif event == "socks.setup_socks5_connection.started":
            # httpcore gives this exchange no time limit.
            details["stream"] = AsyncImpatientStream(details["stream"], self._patience)
        elif event in ("proxy.start_tls.started", "socks.start_tls.started"):
            self._is_at_proxy = False
        elif event == "http11.send_request_headers.started":
            if details["request"].method == b"CONNECT":
                _bracket_ipv6(details["request"])
                return
            self._is_at_proxy = False
        await super()._trace(event, details)


class AsyncImpatientStream:
    def __init__(self, stream: Any, seconds: float) -> None:
        self._stream = stream
        self._seconds = seconds

    async def read(self, max_bytes: int) -> Any:
        return await self._stream.read(max_bytes, self._seconds)

    async def write(self, buffer: bytes) -> None:
        await self._stream.write(buffer, self._seconds)


def _bracket_ipv6(connect: Any) -> None:
    """httpcore leaves the brackets out, and a proxy then cannot tell the address from the port."""
    bare = connect.url.target
    host, _, port = bare.rpartition(b":")
    if b":" in host and not host.startswith(b"["):
        connect.url.target = target = b"[%b]:%b" % (host, port)
        connect.headers = [(name, target if it == bare else it) for name, it in connect.headers]


class AsyncGivenConnection(AsyncConnection):
    """The `transport=` of the caller, which may report a lost reply as a failure to connect."""

    def __init__(self, transport: httpx.AsyncBaseTransport) -> None:
        super().__init__(transport, deque())
        self._is_demo = type(transport).__module__.startswith("proxmox_sdk.")
        self._has_sockets = not (self._is_demo or isinstance(transport, httpx.MockTransport))
        self._first_user: int | None = None

    @property
    def is_inherited(self) -> bool:
        """Whether it may hold sockets of the process that this one was forked from."""
        return self._has_sockets and self._first_user not in (None, os.getpid())

    async def send(self, request: httpx.Request, exchange: Exchange) -> httpx.Response:
        if self.is_inherited:
            raise SettingsError(
                "this transport= was used before the process forked, and would read replies that "
                "are meant for the parent",
                advice="Nothing was sent. Make a new transport and client in the child.",
            )
        self._first_user = os.getpid()
        exchange.leave()
        try:
            return await self.transport.handle_async_request(request)
        except httpx.ConnectError:
            if self._is_demo:
                exchange.stay()
            raise


class AsyncConnections:
    """One small transport for each concurrent call: httpx's own pool slows down as it grows."""

    def __init__(self, settings: Settings) -> None:
        self._trust = settings.trust
        self._proxy = settings.proxy
        self._uses_tls = any(url.startswith("https:") for url in settings.addresses)
        given = settings.transport
        self._given = None if given is None else AsyncGivenConnection(given)
        self._idle = async_primitives.PerLoop(deque[AsyncConnection])
        self._context: ssl.SSLContext | None = None
        self._building = PerProcess(threading.Lock)
        self._closed = False

    def take(self) -> AsyncConnection:
        if self._given is not None:
            return self._given
        idle = self._idle.get()
        try:
            # The one used last is the likeliest to be still connected.
            return idle.pop()
        except IndexError:
            pass
        with self._building.get():
            if self._context is None and self._uses_tls:
                self._context = self._trust.context()
        proxy = self._proxy
        transport = httpx.AsyncHTTPTransport(
            verify=self._context or False,
            limits=_LIMITS,
            proxy=httpx.Proxy(proxy.url, auth=proxy.login) if proxy else None,
        )
        if proxy:
            return AsyncProxiedConnection(transport, idle, proxy)
        return AsyncConnection(transport, idle)

    async def give_back(self, connection: AsyncConnection) -> None:
        """For a connection whose call has ended cleanly."""
        if connection is not self._given:
            connection.home.append(connection)
            if self._closed:
                await _close_all(self._idle.get())

    async def discard(self, connection: AsyncConnection) -> None:
        if connection is not self._given:
            await connection.transport.aclose()

    async def aclose(self) -> None:
        """Close what is idle. A call still in flight, or made later, closes its own."""
        self._closed = True
        await self._idle.for_each(_close_all)
        if self._given is not None and not self._given.is_inherited:
            await self._given.transport.aclose()


async def _close_all(idle: deque[AsyncConnection]) -> None:
    while True:
        try:
            connection = idle.pop()
        except IndexError:
            return
        await connection.transport.aclose()
