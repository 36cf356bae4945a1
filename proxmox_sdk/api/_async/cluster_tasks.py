# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncClusterTasksApi(AsyncResource):
    """`/cluster/tasks`"""

    __slots__ = ()

    async def get(self) -> list[models.ClusterTask]:
        """List running and recently finished tasks on all nodes.

        For older tasks and for filters, use `nodes(node).tasks.get()`.

        `GET /cluster/tasks`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.ClusterTask])
