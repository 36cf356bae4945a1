# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeVncwebsocketApi(AsyncResource):
    """`/nodes/{node}/vncwebsocket`"""

    __slots__ = ()

    async def get(self, *, port: int, vncticket: str) -> models.ConsoleSocket:
        """Attach a WebSocket to a node shell that was just opened.

        Needs a WebSocket client, and the port and ticket from `nodes(node).termproxy.post()` or
        `nodes(node).vncshell.post()`.

        `GET /nodes/{node}/vncwebsocket`, in PVE 8.4 to 9.2. Privileges: Sys.Console on
        /nodes/{node}.

        Args:
            port: Port that was returned when the shell was opened.
            vncticket: Ticket that was returned when the shell was opened.
        """
        return await self._typed(
            "GET", {"port": port, "vncticket": vncticket}, models.ConsoleSocket
        )
