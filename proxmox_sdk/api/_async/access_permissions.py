# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    pass


class AsyncAccessPermissionsApi(AsyncResource):
    """`/access/permissions`"""

    __slots__ = ()

    async def get(
        self, *, path: str | None = None, userid: str | None = None
    ) -> dict[str, dict[str, bool]]:
        """Show the effective privileges of a user or API token, path by path.

        Takes groups, inheritance and token privilege separation into account. The stored grants
        are in `access.acl.get()`.

        `GET /access/permissions`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Sys.Audit).

        Args:
            path: Report on this one path, such as /vms/100.
            userid: User (alice@pve) or token (alice@pve!ci) to report on; the caller if
                omitted.
        """
        return await self._typed(
            "GET", {"path": path, "userid": userid}, dict[str, dict[str, bool]]
        )
