# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcVncwebsocketApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/vncwebsocket`"""

    __slots__ = ()

    async def get(self, *, port: int, vncticket: str) -> models.ConsoleSocket:
        """Attach a websocket to a container's open VNC or terminal session.

        Needs a websocket client, and the port and ticket from
        `nodes(node).lxc(vmid).vncproxy.post()` or `nodes(node).lxc(vmid).termproxy.post()`.

        `GET /nodes/{node}/lxc/{vmid}/vncwebsocket`, in PVE 8.4 to 9.2. Privileges: VM.Console
        on /vms/{vmid}.

        Args:
            port: Port that was returned when the session was opened.
            vncticket: Ticket that was returned when the session was opened.
        """
        return await self._typed(
            "GET", {"port": port, "vncticket": vncticket}, models.ConsoleSocket
        )
