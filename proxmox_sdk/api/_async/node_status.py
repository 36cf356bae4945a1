# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    from typing import Literal


class AsyncNodeStatusApi(AsyncResource):
    """`/nodes/{node}/status`"""

    __slots__ = ()

    async def get(self) -> models.NodeStatus:
        """Show a node's CPU, memory, swap, load, root disk, kernel and uptime.

        `GET /nodes/{node}/status`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.
        """
        return await self._typed("GET", {}, models.NodeStatus)

    async def post(self, *, command: Literal["reboot", "shutdown"]) -> None:
        """Reboot or power off a node.

        Its guests are shut down first; those under HA follow the datacenter's shutdown policy.
        To keep them running, use `nodes(node).migrateall.post()` beforehand.

        `POST /nodes/{node}/status`, in PVE 8.4 to 9.2. Privileges: Sys.PowerMgmt on
        /nodes/{node}.

        Args:
            command: Whether the node comes back up (reboot) or stays off (shutdown).
        """
        await self._nothing("POST", {"command": command})
