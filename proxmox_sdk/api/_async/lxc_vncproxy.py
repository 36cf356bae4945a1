# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcVncproxyApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/vncproxy`"""

    __slots__ = ()

    async def post(
        self, *, height: int | None = None, websocket: bool | None = None, width: int | None = None
    ) -> models.VncConnection:
        """Open a VNC session to a container's console and get its port and ticket.

        Connect within seconds through `nodes(node).lxc(vmid).vncwebsocket.get()`, or the proxy
        closes.

        `POST /nodes/{node}/lxc/{vmid}/vncproxy`, in PVE 8.4 to 9.2. Privileges: VM.Console on
        /vms/{vmid}.

        Args:
            height: Console height, in pixels.
            websocket: Set the session up for a websocket client such as noVNC.
            width: Console width, in pixels.
        """
        return await self._typed(
            "POST", {"height": height, "websocket": websocket, "width": width}, models.VncConnection
        )
