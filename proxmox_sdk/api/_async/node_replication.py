# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from collections.abc import AsyncIterator


class AsyncNodeReplicationApi(AsyncResource):
    """`/nodes/{node}/replication`"""

    __slots__ = ()

    def __call__(self, id: str | int | None, /) -> AsyncNodeReplicationItemApi:
        """`/nodes/{node}/replication/{id}`"""
        return AsyncNodeReplicationItemApi(self._session, self._path + "/" + path_segment("id", id))

    async def get(self, *, guest: int | None = None) -> list[models.ReplicationStatus]:
        """Show the last run, next run and errors of each replication job from a node.

        `GET /nodes/{node}/replication`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (VM.Audit).

        Args:
            guest: List only the jobs of the guest with this id.
        """
        return await self._typed("GET", {"guest": guest}, list[models.ReplicationStatus])


class AsyncNodeReplicationItemApi(AsyncResource):
    """`/nodes/{node}/replication/{id}`"""

    __slots__ = ()

    @property
    def log(self) -> AsyncNodeReplicationLogApi:
        """`/nodes/{node}/replication/{id}/log`

        Read the log of a replication job's latest run.
        """
        return AsyncNodeReplicationLogApi(self._session, self._path + "/log")

    @property
    def schedule_now(self) -> AsyncNodeReplicationScheduleNowApi:
        """`/nodes/{node}/replication/{id}/schedule_now`

        Have a replication job run at the next chance, ahead of its schedule.
        """
        return AsyncNodeReplicationScheduleNowApi(self._session, self._path + "/schedule_now")

    @property
    def status(self) -> AsyncNodeReplicationStatusApi:
        """`/nodes/{node}/replication/{id}/status`

        Show one replication job's last run, next run and error.
        """
        return AsyncNodeReplicationStatusApi(self._session, self._path + "/status")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a replication job's path on a node.

        Below it: `.log`, `.schedule_now`, `.status`.

        `GET /nodes/{node}/replication/{id}`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeReplicationLogApi(AsyncResource):
    """`/nodes/{node}/replication/{id}/log`"""

    __slots__ = ()

    async def get(
        self, *, limit: int | None = None, start: int | None = None
    ) -> list[models.LogLine]:
        """Read the log of a replication job's latest run.

        `GET /nodes/{node}/replication/{id}/log`, in PVE 8.4 to 9.2. Privileges: checked per
        item or argument (Sys.Audit, VM.Audit).

        Args:
            limit: Most lines to return.
            start: Number of lines to skip.
        """
        return await self._rows({"limit": limit, "start": start}, list[models.LogLine], "limit")

    def iter(self) -> AsyncIterator[models.LogLine]:
        """Every row that `get` has, fetched page by page.

        `GET /nodes/{node}/replication/{id}/log`, in PVE 8.4 to 9.2. Privileges: checked per
        item or argument (Sys.Audit, VM.Audit).
        """
        return self._every_row({}, list[models.LogLine])


class AsyncNodeReplicationScheduleNowApi(AsyncResource):
    """`/nodes/{node}/replication/{id}/schedule_now`"""

    __slots__ = ()

    async def post(self) -> str:
        """Have a replication job run at the next chance, ahead of its schedule.

        Returns before the run begins; follow it with
        `nodes(node).replication(id).status.get()`.

        `POST /nodes/{node}/replication/{id}/schedule_now`, in PVE 8.4 to 9.2. Privileges:
        checked per item or argument (VM.Replicate).
        """
        return await self._typed("POST", {}, str)


class AsyncNodeReplicationStatusApi(AsyncResource):
    """`/nodes/{node}/replication/{id}/status`"""

    __slots__ = ()

    async def get(self) -> models.ReplicationStatus:
        """Show one replication job's last run, next run and error.

        `GET /nodes/{node}/replication/{id}/status`, in PVE 8.4 to 9.2. Privileges: checked per
        item or argument (VM.Audit).
        """
        return await self._typed("GET", {}, models.ReplicationStatus)
