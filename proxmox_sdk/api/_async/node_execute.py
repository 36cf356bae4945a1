# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncNodeExecuteApi(AsyncResource):
    """`/nodes/{node}/execute`"""

    __slots__ = ()

    async def post(self, *, commands: str) -> list[models.BatchCallResult]:
        """Make several API calls on one node in a single request.

        Takes API calls, not shell commands. They run in order, and a failure neither stops the
        rest nor fails the request: check each entry's status.

        `POST /nodes/{node}/execute`, in PVE 8.4 to 9.2. Privileges: root@pam only.

        Args:
            commands: JSON array such as [{"method": "GET", "path": "status", "args": {}}], with
                paths relative to the node.
        """
        return await self._typed("POST", {"commands": commands}, list[models.BatchCallResult])
