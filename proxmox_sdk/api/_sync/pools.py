# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal


class PoolsApi(Resource):
    """`/pools`"""

    __slots__ = ()

    def __call__(self, poolid: str | int | None, /) -> PoolsItemApi:
        """`/pools/{poolid}`"""
        return PoolsItemApi(self._session, self._path + "/" + path_segment("poolid", poolid))

    def get(
        self, *, poolid: str | None = None, type: Literal["qemu", "lxc", "storage"] | None = None
    ) -> list[models.Pool]:
        """List the cluster's resource pools, or one pool with its guests and storages.

        Members are included only when poolid is given. For Ceph pools see
        `nodes(node).ceph.pool.get()`.

        `GET /pools`, in PVE 8.4 to 9.2. Privileges: checked per item or argument (Pool.Audit).

        Args:
            poolid: Show only this pool, with its members.
            type: Show only members of this kind; needs poolid.
        """
        return self._typed("GET", {"poolid": poolid, "type": type}, list[models.Pool])

    def post(self, *, poolid: str, comment: str | None = None) -> None:
        """Create an empty resource pool, to group guests and storages and share permissions.

        Fill it with `pools.put()`, and grant rights on /pool/NAME with `access.acl.put()`.

        `POST /pools`, in PVE 8.4 to 9.2. Privileges: Pool.Allocate on /pool/{poolid}.

        Args:
            poolid: Name of the pool; a nested one is written parent/child.
            comment: Free-text note kept with the entry.
        """
        self._nothing("POST", {"poolid": poolid, "comment": comment})

    def put(
        self,
        *,
        poolid: str,
        allow_move: bool | None = None,
        comment: str | None = None,
        delete: bool | None = None,
        storage: str | Sequence[str] | None = None,
        vms: str | int | Sequence[str | int] | None = None,
    ) -> None:
        """Add guests or storages to a resource pool, take them out, or change its comment.

        A guest can be in one pool only, and whoever has rights on the pool gains them on its
        members.

        `PUT /pools`, in PVE 8.4 to 9.2. Privileges: Pool.Allocate on /pool/{poolid}.

        Args:
            poolid: Name of the pool; a nested one is written parent/child.
            allow_move: Take a guest out of the pool that it is in, instead of refusing it.
                Default: off.
            comment: Free-text note kept with the entry.
            delete: Take the named guests and storages out of the pool; they are not destroyed.
                Default: off.
            storage: Storages to add, or with delete to take out.
            vms: Ids of the guests to add, or with delete to take out.
        """
        self._nothing(
            "PUT",
            {
                "poolid": poolid,
                "allow-move": allow_move,
                "comment": comment,
                "delete": delete,
                "storage": joined("storage", storage),
                "vms": joined("vms", vms),
            },
        )

    def delete(self, *, poolid: str) -> None:
        """Delete an empty resource pool and the permissions granted on it.

        Refused while it holds guests, storages or other pools; take members out with
        `pools.put()`.

        `DELETE /pools`, in PVE 8.4 to 9.2. Privileges: Pool.Allocate on /pool/{poolid}.

        Args:
            poolid: Name of the pool; a nested one is written parent/child.
        """
        self._nothing("DELETE", {"poolid": poolid})


class PoolsItemApi(Resource):
    """`/pools/{poolid}`"""

    __slots__ = ()

    def get(self, *, type: Literal["qemu", "lxc", "storage"] | None = None) -> models.Pool:
        """Show a top-level resource pool and its members (deprecated form).

        Prefer `pools.get()`, which handles nested pools too.

        `GET /pools/{poolid}`, in PVE 8.4 to 9.2. Privileges: Pool.Audit on /pool/{poolid}.

        Args:
            type: Show only members of this kind.
        """
        return self._typed("GET", {"type": type}, models.Pool)

    def put(
        self,
        *,
        allow_move: bool | None = None,
        comment: str | None = None,
        delete: bool | None = None,
        storage: str | Sequence[str] | None = None,
        vms: str | int | Sequence[str | int] | None = None,
    ) -> None:
        """Change a top-level resource pool's members or comment (deprecated form).

        Prefer `pools.put()`, which handles nested pools too.

        `PUT /pools/{poolid}`, in PVE 8.4 to 9.2. Privileges: Pool.Allocate on /pool/{poolid}.

        Args:
            allow_move: Take a guest out of the pool that it is in, instead of refusing it.
                Default: off.
            comment: Free-text note kept with the entry.
            delete: Take the named guests and storages out of the pool; they are not destroyed.
                Default: off.
            storage: Storages to add, or with delete to take out.
            vms: Ids of the guests to add, or with delete to take out.
        """
        self._nothing(
            "PUT",
            {
                "allow-move": allow_move,
                "comment": comment,
                "delete": delete,
                "storage": joined("storage", storage),
                "vms": joined("vms", vms),
            },
        )

    def delete(self) -> None:
        """Delete an empty top-level resource pool (deprecated form).

        Prefer `pools.delete()`, which handles nested pools too.

        `DELETE /pools/{poolid}`, in PVE 8.4 to 9.2. Privileges: Pool.Allocate on
        /pool/{poolid}.
        """
        self._nothing("DELETE", {})
