# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcPendingApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/pending`"""

    __slots__ = ()

    async def get(self) -> list[models.PendingSetting]:
        """List a container's settings beside the changes that wait for its next start.

        Apply them with `nodes(node).lxc(vmid).status.reboot.post()`, or drop them with revert
        in `nodes(node).lxc(vmid).config.put()`.

        `GET /nodes/{node}/lxc/{vmid}/pending`, in PVE 8.4 to 9.2. Privileges: VM.Audit on
        /vms/{vmid}.
        """
        return await self._typed("GET", {}, list[models.PendingSetting])
