# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcMtunnelwebsocketApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/mtunnelwebsocket`"""

    __slots__ = ()

    async def get(self, *, socket: str, ticket: str) -> models.MigrationTunnelSocket:
        """Attach a websocket to a container's cross-cluster migration tunnel (internal).

        Follows `nodes(node).lxc(vmid).mtunnel.post()`.

        `GET /nodes/{node}/lxc/{vmid}/mtunnelwebsocket`, in PVE 8.4 to 9.2. Privileges: checked
        per item or argument.

        Args:
            socket: Path of the tunnel's Unix socket on the node.
            ticket: Ticket that was issued for this tunnel socket.
        """
        return await self._typed(
            "GET", {"socket": socket, "ticket": ticket}, models.MigrationTunnelSocket
        )
