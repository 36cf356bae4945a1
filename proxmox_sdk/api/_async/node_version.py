# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeVersionApi(AsyncResource):
    """`/nodes/{node}/version`"""

    __slots__ = ()

    async def get(self) -> models.NodeVersion:
        """Show which Proxmox VE version a node runs.

        For its packages, use `nodes(node).apt.versions.get()`.

        `GET /nodes/{node}/version`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, models.NodeVersion)
