# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from typing import Literal


class NodeStatusApi(Resource):
    """`/nodes/{node}/status`"""

    __slots__ = ()

    def get(self) -> models.NodeStatus:
        """Show a node's CPU, memory, swap, load, root disk, kernel and uptime.

        `GET /nodes/{node}/status`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.
        """
        return self._typed("GET", {}, models.NodeStatus)

    def post(self, *, command: Literal["reboot", "shutdown"]) -> None:
        """Reboot or power off a node.

        Its guests are shut down first; those under HA follow the datacenter's shutdown policy.
        To keep them running, use `nodes(node).migrateall.post()` beforehand.

        `POST /nodes/{node}/status`, in PVE 8.4 to 9.2. Privileges: Sys.PowerMgmt on
        /nodes/{node}.

        Args:
            command: Whether the node comes back up (reboot) or stays off (shutdown).
        """
        self._nothing("POST", {"command": command})
