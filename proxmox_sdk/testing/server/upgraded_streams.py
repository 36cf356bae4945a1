"""What httpx hands a client after an upgrade, with a console at the other end."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import httpcore
from wsproto import events
from wsproto.connection import Connection, ConnectionType

from proxmox_sdk.core.process import async_primitives, sync_primitives
from proxmox_sdk.testing.server.console_peers import ConsolePeer


class DemoStream(httpcore.NetworkStream):
    """`now` gives one thread the cluster's state. A console speaks only when it is spoken to."""

    def __init__(
        self, peer: ConsolePeer, now: Callable[[], AbstractContextManager[object]]
    ) -> None:
        self.peer, self._now = peer, now
        self._frames = Connection(ConnectionType.SERVER)

    @property
    def is_silent(self) -> bool:
        return self.peer.is_open and not self.peer.unsent

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if self.is_silent:
            sync_primitives.sleep(timeout or 0)
            raise httpcore.ReadTimeout
        data = bytes(self.peer.unsent[: max_bytes // 2])
        del self.peer.unsent[: len(data)]
        # The real server also goes without a closing frame.
        return self._frames.send(events.BytesMessage(data)) if data else b""

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._frames.receive_data(buffer)
        with self._now():
            for event in self._frames.events():
                if isinstance(event, events.BytesMessage):
                    self.peer.hear(bytes(event.data))

    def close(self) -> None:
        self.peer.is_open = False


class AsyncDemoStream(httpcore.AsyncNetworkStream):
    def __init__(self, stream: DemoStream) -> None:
        self._stream = stream

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if self._stream.is_silent:
            await async_primitives.sleep(timeout or 0)
            raise httpcore.ReadTimeout
        return self._stream.read(max_bytes)

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer)

    async def aclose(self) -> None:
        self._stream.close()
