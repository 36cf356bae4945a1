# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcTermproxyApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/termproxy`"""

    __slots__ = ()

    async def post(self) -> models.TerminalConnection:
        """Open a text terminal on a container's console and get its port and ticket.

        Connect within seconds through `nodes(node).lxc(vmid).vncwebsocket.get()`.

        `POST /nodes/{node}/lxc/{vmid}/termproxy`, in PVE 8.4 to 9.2. Privileges: VM.Console on
        /vms/{vmid}.
        """
        return await self._typed("POST", {}, models.TerminalConnection)
