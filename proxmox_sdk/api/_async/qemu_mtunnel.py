# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence


class AsyncQemuMtunnelApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/mtunnel`"""

    __slots__ = ()

    async def post(
        self,
        *,
        bridges: str | Sequence[str] | None = None,
        storages: str | Sequence[str] | None = None,
    ) -> models.MigrationTunnel:
        """Open the receiving end of a VM's migration from another cluster (internal).

        Called by the source cluster during `nodes(node).qemu(vmid).remote_migrate.post()`.

        `POST /nodes/{node}/qemu/{vmid}/mtunnel`, in PVE 8.4 to 9.2. Privileges: VM.Allocate on
        /vms/{vmid} and Sys.Incoming on /.

        Args:
            bridges: Bridges that the incoming guest will need, checked up front.
            storages: Storages that the incoming guest will need, checked up front.
        """
        return await self._typed(
            "POST",
            {"bridges": joined("bridges", bridges), "storages": joined("storages", storages)},
            models.MigrationTunnel,
        )
