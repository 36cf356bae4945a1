# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeDnsApi(AsyncResource):
    """`/nodes/{node}/dns`"""

    __slots__ = ()

    async def get(self) -> models.NodeDns:
        """Show a node's DNS servers and search domain.

        `GET /nodes/{node}/dns`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.
        """
        return await self._typed("GET", {}, models.NodeDns)

    async def put(
        self,
        *,
        search: str,
        dns1: str | None = None,
        dns2: str | None = None,
        dns3: str | None = None,
    ) -> None:
        """Replace a node's DNS servers and search domain.

        Takes effect at once. Servers that you omit are removed.

        `PUT /nodes/{node}/dns`, in PVE 8.4 to 9.2. Privileges: Sys.Modify on /nodes/{node}.

        Args:
            search: Domain that is appended to short host names.
            dns1: Address of the DNS server to ask first.
            dns2: Address of the DNS server to ask second.
            dns3: Address of the DNS server to ask third.
        """
        await self._nothing("PUT", {"search": search, "dns1": dns1, "dns2": dns2, "dns3": dns3})
