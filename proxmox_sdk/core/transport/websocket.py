"""A websocket on a connection that httpx has upgraded, read as a stream of bytes."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

import httpcore
from wsproto import events
from wsproto.connection import Connection, ConnectionType
from wsproto.utilities import generate_accept_token, generate_nonce

from proxmox_sdk.core.call import NOT_THE_API, Call
from proxmox_sdk.core.errors import ConsoleClosedError, UnexpectedReplyError
from proxmox_sdk.core.process import async_primitives

if TYPE_CHECKING:
    from proxmox_sdk.core.transport.session import AsyncSession

_BROKEN = (httpcore.NetworkError, httpcore.TimeoutException, OSError)
# With no time at all, a socket would not even hand over what it has.
_SHORTEST_WAIT = 0.005
# A blocking socket cannot be given an endless one.
_LONGEST_WAIT = 86_400.0
_PIECE_BYTES = 2**16


class AsyncWebSocket:
    """Raises `ConsoleClosedError` once the other side has gone and all it said has been read."""

    def __init__(self, stream: httpcore.AsyncNetworkStream, patience: float) -> None:
        self._stream = stream
        self._patience = patience
        self._frames = Connection(ConnectionType.CLIENT)
        self.is_open = True

    async def send(self, data: bytes, seconds: float) -> None:
        async_primitives.check_interruption()
        await self._write(events.BytesMessage(data), seconds)
        self._check_open()

    async def receive(self, seconds: float) -> bytes | None:
        """None if nothing comes in time. What does come may hold no data, as a ping does."""
        async_primitives.check_interruption()
        self._check_open()
        try:
            piece = await self._stream.read(_PIECE_BYTES, _wait(seconds))
        except httpcore.ReadTimeout:
            return None
        except _BROKEN:
            piece = b""
        self._frames.receive_data(piece or None)
        data = bytearray()
        for event in self._frames.events():
            if isinstance(event, events.Message):
                data += event.data.encode() if isinstance(event.data, str) else event.data
            elif isinstance(event, events.Ping):
                await self._write(event.response(), self._patience)
            elif isinstance(event, events.CloseConnection):
                self.is_open = False
                break
        if not data:
            self._check_open()
        return bytes(data)

    async def _write(self, event: events.Event, seconds: float) -> None:
        if self.is_open:
            # After half a frame, be it by a cancellation, nothing more can be said.
            self.is_open = False
            with suppress(*_BROKEN):
                await self._stream.write(self._frames.send(event), _wait(seconds))
                self.is_open = True

    def _check_open(self) -> None:
        if not self.is_open:
            raise ConsoleClosedError("the connection to the console has ended")


def _wait(seconds: float) -> float:
    return min(max(seconds, _SHORTEST_WAIT), _LONGEST_WAIT)


@asynccontextmanager
async def open_websocket(session: AsyncSession, call: Call) -> AsyncIterator[AsyncWebSocket]:
    key = generate_nonce()
    headers = {
        "connection": "Upgrade",
        "upgrade": "websocket",
        "sec-websocket-version": "13",
        "sec-websocket-key": key.decode(),
    }
    async with session.upgraded(call, headers) as response:
        stream = response.extensions.get("network_stream")
        if stream is None:
            raise UnexpectedReplyError("this transport= cannot carry a websocket")
        socket = AsyncWebSocket(stream, session.settings.timeout)
        try:
            if response.headers.get("sec-websocket-accept") != generate_accept_token(key).decode():
                raise UnexpectedReplyError(
                    "the reply is no websocket's", request=str(call), advice=NOT_THE_API
                )
            yield socket
        finally:
            socket.is_open = False
            await stream.aclose()
