# Generated from proxmox_sdk/core/_async/connections.py by `python -m codegen generate`. Do not edit.
"""Lends out connections, one for each call in flight."""

import ssl
from collections import deque
from typing import Any

import httpx
from proxmox_sdk.core.settings import Settings

from proxmox_sdk.core import sync_primitives

# The server hangs up after five idle seconds, and a write that crosses that has no known outcome.
_LIMITS = httpx.Limits(max_connections=1, keepalive_expiry=3.0)


class HandshakeGuard:
    """Closes the socket of a TLS handshake that is cancelled, which httpcore leaves open."""

    def trace(self, event: str, details: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.complete":
            self._stream = details["return_value"]
        elif event == "connection.start_tls.failed":
            self._stream.close()


class Connections:
    """One small transport for each concurrent call: httpx's own pool slows down as it grows."""

    def __init__(self, settings: Settings) -> None:
        self._trust = settings.trust
        self._uses_tls = any(url.startswith("https:") for url in settings.addresses)
        self._given: httpx.BaseTransport | None = settings.transport
        self._idle = sync_primitives.PerLoop(deque[httpx.BaseTransport])
        self._building = sync_primitives.PerLoop(sync_primitives.Lock)
        self._context: ssl.SSLContext | None = None
        self._closed = False

    def take(self) -> httpx.BaseTransport:
        if self._given is not None:
            return self._given
        try:
            # The one used last is the likeliest to be still connected.
            return self._idle.get().pop()
        except IndexError:
            pass
        with self._building.get():
            if self._context is None and self._uses_tls:
                self._context = self._trust.context()
        return httpx.HTTPTransport(verify=self._context or False, limits=_LIMITS)

    def give_back(self, transport: httpx.BaseTransport, *, intact: bool) -> None:
        if transport is self._given:
            return
        if not intact:
            transport.close()
            return
        self._idle.get().append(transport)
        if self._closed:
            self._close_idle()

    def close(self) -> None:
        """Close what is idle. A call still in flight, or made later, closes its own."""
        self._closed = True
        self._close_idle()
        if self._given is not None:
            self._given.close()

    def _close_idle(self) -> None:
        idle = self._idle.get()
        while True:
            try:
                transport = idle.pop()
            except IndexError:
                return
            transport.close()
