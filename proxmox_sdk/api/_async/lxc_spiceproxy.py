# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncLxcSpiceproxyApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/spiceproxy`"""

    __slots__ = ()

    async def post(self, *, proxy: str | None = None) -> models.SpiceConnection:
        """Get the settings and short-lived password for a SPICE connection to a container's
        console.

        `POST /nodes/{node}/lxc/{vmid}/spiceproxy`, in PVE 8.4 to 9.2. Privileges: VM.Console on
        /vms/{vmid}.

        Args:
            proxy: Cluster node address that the viewer should connect through; the guest's node
                if omitted.
        """
        return await self._typed("POST", {"proxy": proxy}, models.SpiceConnection)
