# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined, path_segment

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from os import PathLike
    from typing import Literal

    from proxmox_sdk.core.download import Download


class NodeTasksApi(Resource):
    """`/nodes/{node}/tasks`"""

    __slots__ = ()

    def __call__(self, upid: str | int | None, /) -> NodeTasksItemApi:
        """`/nodes/{node}/tasks/{upid}`"""
        return NodeTasksItemApi(self._session, self._path + "/" + path_segment("upid", upid))

    def get(
        self,
        *,
        errors: bool | None = None,
        limit: int | None = None,
        since: int | None = None,
        source: Literal["archive", "active", "all"] | None = None,
        start: int | None = None,
        statusfilter: str | Sequence[str] | None = None,
        typefilter: str | None = None,
        until: int | None = None,
        userfilter: str | None = None,
        vmid: int | None = None,
    ) -> list[models.NodeTask]:
        """Search a node's task history by guest, user, kind, outcome or time.

        Newest first. Running tasks appear only when source is active or all.

        `GET /nodes/{node}/tasks`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Sys.Audit).

        Args:
            errors: Leave out tasks that ended OK; overrides statusfilter. Default: off.
            limit: Most tasks to return. Default: 50.
            since: Earliest start time to include, in Unix seconds.
            source: Whether to list finished tasks (archive), running ones (active) or both.
                Default: archive.
            start: Number of matching tasks to skip. Default: 0.
            statusfilter: Outcomes to include, from ok, warning, error and unknown.
            typefilter: Exact kind of task to include, such as vzdump or qmigrate.
            until: Latest start time to include, in Unix seconds.
            userfilter: Text that the user's id must contain, in any letter case.
            vmid: Include only tasks about this guest.
        """
        return self._rows(
            {
                "errors": errors,
                "limit": limit,
                "since": since,
                "source": source,
                "start": start,
                "statusfilter": joined("statusfilter", statusfilter),
                "typefilter": typefilter,
                "until": until,
                "userfilter": userfilter,
                "vmid": vmid,
            },
            list[models.NodeTask],
            "limit",
        )

    def iter(
        self,
        *,
        errors: bool | None = None,
        since: int | None = None,
        source: Literal["archive", "active", "all"] | None = None,
        statusfilter: str | Sequence[str] | None = None,
        typefilter: str | None = None,
        until: int | None = None,
        userfilter: str | None = None,
        vmid: int | None = None,
    ) -> Iterator[models.NodeTask]:
        """Every row that `get` has, fetched page by page.

        `GET /nodes/{node}/tasks`, in PVE 8.4 to 9.2. Privileges: checked per item or argument
        (Sys.Audit).

        Args:
            errors: Leave out tasks that ended OK; overrides statusfilter. Default: off.
            since: Earliest start time to include, in Unix seconds.
            source: Whether to list finished tasks (archive), running ones (active) or both.
                Default: archive.
            statusfilter: Outcomes to include, from ok, warning, error and unknown.
            typefilter: Exact kind of task to include, such as vzdump or qmigrate.
            until: Latest start time to include, in Unix seconds.
            userfilter: Text that the user's id must contain, in any letter case.
            vmid: Include only tasks about this guest.
        """
        return self._every_row(
            {
                "errors": errors,
                "since": since,
                "source": source,
                "statusfilter": joined("statusfilter", statusfilter),
                "typefilter": typefilter,
                "until": until,
                "userfilter": userfilter,
                "vmid": vmid,
            },
            list[models.NodeTask],
        )


class NodeTasksItemApi(Resource):
    """`/nodes/{node}/tasks/{upid}`"""

    __slots__ = ()

    @property
    def log(self) -> NodeTasksLogApi:
        """`/nodes/{node}/tasks/{upid}/log`

        Read a task's output.
        """
        return NodeTasksLogApi(self._session, self._path + "/log")

    @property
    def status(self) -> NodeTasksStatusApi:
        """`/nodes/{node}/tasks/{upid}/status`

        Show whether a task is still running and how it ended.
        """
        return NodeTasksStatusApi(self._session, self._path + "/status")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a task's path.

        Below it: `.log`, `.status`.

        `GET /nodes/{node}/tasks/{upid}`, in PVE 8.4 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])

    def delete(self) -> None:
        """Abort a running task.

        Work already done may not be undone, and a guest can be left locked.

        `DELETE /nodes/{node}/tasks/{upid}`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (Sys.Modify).
        """
        self._nothing("DELETE", {})


class NodeTasksLogApi(Resource):
    """`/nodes/{node}/tasks/{upid}/log`"""

    __slots__ = ()

    def get(
        self, *, download: bool | None = None, limit: int | None = None, start: int | None = None
    ) -> list[models.LogLine]:
        """Read a task's output.

        `GET /nodes/{node}/tasks/{upid}/log`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (Sys.Audit).

        Args:
            download: Send the whole log as a text file; not with start or limit.
            limit: Most lines to return; 0 for all. Default: 50.
            start: Number of lines to skip. Default: 0.
        """
        if download:
            return self._text_rows(
                {"download": download, "limit": limit, "start": start}, models.LogLine
            )
        return self._rows(
            {"download": download, "limit": limit, "start": start}, list[models.LogLine], "limit"
        )

    def iter(self) -> Iterator[models.LogLine]:
        """Every row that `get` has, fetched page by page.

        `GET /nodes/{node}/tasks/{upid}/log`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (Sys.Audit).
        """
        return self._every_row({}, list[models.LogLine])

    def save(
        self,
        destination: str | PathLike[str],
        *,
        progress: Callable[[int, int | None], object] | None = None,
        checksum: str | None = None,
    ) -> Download:
        """Stream what `get` gives to a file, which appears only once it is whole.

        `progress` gets the bytes so far and the total; `checksum` is like `sha256:HEX`.

        `GET /nodes/{node}/tasks/{upid}/log`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (Sys.Audit).
        """
        return self._saved({} | {"download": True}, destination, progress, checksum)


class NodeTasksStatusApi(Resource):
    """`/nodes/{node}/tasks/{upid}/status`"""

    __slots__ = ()

    def get(self) -> models.NodeTaskStatus:
        """Show whether a task is still running and how it ended.

        A status of stopped only means that it ended; exitstatus says whether it worked.

        `GET /nodes/{node}/tasks/{upid}/status`, in PVE 8.4 to 9.2. Privileges: checked per item
        or argument (Sys.Audit).
        """
        return self._typed("GET", {}, models.NodeTaskStatus)
