# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeNetstatApi(AsyncResource):
    """`/nodes/{node}/netstat`"""

    __slots__ = ()

    async def get(self) -> list[models.GuestNicTraffic]:
        """Show the traffic counters of every guest network card on a node.

        `GET /nodes/{node}/netstat`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.
        """
        return await self._typed("GET", {}, list[models.GuestNicTraffic])
