"""Lends out connections, one for each call in flight."""

import ssl
from collections import deque
from typing import Any

import httpx

from proxmox_sdk.core import async_primitives
from proxmox_sdk.core.settings import Settings

# The server hangs up after five idle seconds, and a write that crosses that has no known outcome.
_LIMITS = httpx.Limits(max_connections=1, keepalive_expiry=3.0)


class AsyncHandshakeGuard:
    """Closes the socket of a TLS handshake that is cancelled, which httpcore leaves open."""

    async def trace(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            self._stream = details["return_value"]
        elif event == "connection.start_tls.failed":
            await self._stream.aclose()


class AsyncConnections:
    """One small transport for each concurrent call: httpx's own pool slows down as it grows."""

    def __init__(self, settings: Settings) -> None:
        self._trust = settings.trust
        self._uses_tls = any(url.startswith("https:") for url in settings.addresses)
        self._given: httpx.AsyncBaseTransport | None = settings.transport
        self._idle = async_primitives.PerLoop(deque[httpx.AsyncBaseTransport])
        self._building = async_primitives.PerLoop(async_primitives.Lock)
        self._context: ssl.SSLContext | None = None
        self._closed = False

    async def take(self) -> httpx.AsyncBaseTransport:
        if self._given is not None:
            return self._given
        try:
            # The one used last is the likeliest to be still connected.
            return self._idle.get().pop()
        except IndexError:
            pass
        async with self._building.get():
            if self._context is None and self._uses_tls:
                self._context = self._trust.context()
        return httpx.AsyncHTTPTransport(verify=self._context or False, limits=_LIMITS)

    async def give_back(self, transport: httpx.AsyncBaseTransport, *, intact: bool) -> None:
        if transport is self._given:
            return
        if not intact:
            await transport.aclose()
            return
        self._idle.get().append(transport)
        if self._closed:
            await self._close_idle()

    async def aclose(self) -> None:
        """Close what is idle. A call still in flight, or made later, closes its own."""
        self._closed = True
        await self._close_idle()
        if self._given is not None:
            await self._given.aclose()

    async def _close_idle(self) -> None:
        idle = self._idle.get()
        while True:
            try:
                transport = idle.pop()
            except IndexError:
                return
            await transport.aclose()
