# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence


class AsyncAccessAclApi(AsyncResource):
    """`/access/acl`"""

    __slots__ = ()

    async def get(self) -> list[models.AclEntry]:
        """List who holds which role on which path, cluster-wide.

        Shows the grants as stored. For the privileges that one user ends up with, use
        `access.permissions.get()`.

        `GET /access/acl`, in PVE 8.4 to 9.2. Privileges: checked per item or argument.
        """
        return await self._typed("GET", {}, list[models.AclEntry])

    async def put(
        self,
        *,
        path: str,
        roles: str | Sequence[str],
        delete: bool | None = None,
        groups: str | Sequence[str] | None = None,
        propagate: bool | None = None,
        tokens: str | Sequence[str] | None = None,
        users: str | Sequence[str] | None = None,
    ) -> None:
        """Grant or revoke roles on a path for users, groups or API tokens.

        Other grants on the path stay as they are.

        `PUT /access/acl`, in PVE 8.4 to 9.2. Privileges: Permissions.Modify on {path}.

        Args:
            path: What the roles apply to, such as /, /vms/100, /storage/local or /pool/dev.
            roles: Roles to grant or revoke; see `access.roles.get()`.
            delete: Revoke the given roles; without it they are granted.
            groups: Groups that gain or lose the roles; see `access.groups.get()`.
            propagate: Apply the roles to everything below the path too. Default: on.
            tokens: API tokens that gain or lose the roles, written like alice@pve!ci.
            users: Users who gain or lose the roles, written like alice@pve.
        """
        await self._nothing(
            "PUT",
            {
                "path": path,
                "roles": joined("roles", roles),
                "delete": delete,
                "groups": joined("groups", groups),
                "propagate": propagate,
                "tokens": joined("tokens", tokens),
                "users": joined("users", users),
            },
        )
