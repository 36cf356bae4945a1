"""From a console's ticket to its websocket. The ticket goes no further than this package."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from proxmox_sdk.core.call import Call
from proxmox_sdk.core.errors import (
    ConnectionFailedError,
    ConsoleClosedError,
    OutcomeUnknownError,
    UnexpectedReplyError,
)
from proxmox_sdk.core.transport.session import AsyncSession
from proxmox_sdk.core.transport.websocket import AsyncWebSocket, open_websocket


@dataclass(frozen=True, repr=False)
class AsyncConsoleLine:
    """An open websocket, and what the console behind it asks for first."""

    socket: AsyncWebSocket
    user: str
    ticket: str
    password: str
    upid: str

    def closed_early(self, advice: str = "") -> ConsoleClosedError:
        """The server gives no reason on the socket."""
        return ConsoleClosedError(
            "the console closed the connection before it was ready",
            advice=f"{advice}The reason is in the log of the task {self.upid}",
        )


@asynccontextmanager
async def connect(
    session: AsyncSession, call: Call, *, only_looks: bool = False
) -> AsyncIterator[AsyncConsoleLine]:
    """Send `call`, which asks for a ticket, and use that once. The gate judges `call`."""
    try:
        data = (await (session.send_to_look(call) if only_looks else session.send(call))).data
    except OutcomeUnknownError as error:
        # A ticket that nobody uses runs out, so nothing is left open.
        raise ConnectionFailedError(
            error.message, status=error.status, request=error.request, advice="Try again."
        ) from None
    if not (isinstance(data, dict) and data.get("ticket") and data.get("port")):
        raise UnexpectedReplyError("the reply has no ticket or no port", request=str(call))
    ticket, path = str(data["ticket"]), f"{call.path.rpartition('/')[0]}/vncwebsocket"
    upgrade = Call("GET", path, {"port": str(data["port"]), "vncticket": ticket})
    async with open_websocket(session, upgrade) as socket:
        password = str(data.get("password") or ticket[:8])
        yield AsyncConsoleLine(
            socket, str(data.get("user")), ticket, password, str(data.get("upid"))
        )
