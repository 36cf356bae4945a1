# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from proxmox_sdk.core._async.task import AsyncTask


class AsyncNodeServicesApi(AsyncResource):
    """`/nodes/{node}/services`"""

    __slots__ = ()

    def __call__(self, service: str | int | None, /) -> AsyncNodeServicesItemApi:
        """`/nodes/{node}/services/{service}`"""
        return AsyncNodeServicesItemApi(
            self._session, self._path + "/" + path_segment("service", service)
        )

    async def get(self) -> list[models.NodeService]:
        """List a node's Proxmox-related system services and their state.

        `GET /nodes/{node}/services`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on /nodes/{node}.
        """
        return await self._typed("GET", {}, list[models.NodeService])


class AsyncNodeServicesItemApi(AsyncResource):
    """`/nodes/{node}/services/{service}`"""

    __slots__ = ()

    @property
    def reload(self) -> AsyncNodeServicesReloadApi:
        """`/nodes/{node}/services/{service}/reload`

        Have a system service on a node reload, or restart if it cannot.
        """
        return AsyncNodeServicesReloadApi(self._session, self._path + "/reload")

    @property
    def restart(self) -> AsyncNodeServicesRestartApi:
        """`/nodes/{node}/services/{service}/restart`

        Stop and start a system service on a node.
        """
        return AsyncNodeServicesRestartApi(self._session, self._path + "/restart")

    @property
    def start(self) -> AsyncNodeServicesStartApi:
        """`/nodes/{node}/services/{service}/start`

        Start a system service on a node.
        """
        return AsyncNodeServicesStartApi(self._session, self._path + "/start")

    @property
    def state(self) -> AsyncNodeServicesStateApi:
        """`/nodes/{node}/services/{service}/state`

        Show whether one system service on a node is running and enabled.
        """
        return AsyncNodeServicesStateApi(self._session, self._path + "/state")

    @property
    def stop(self) -> AsyncNodeServicesStopApi:
        """`/nodes/{node}/services/{service}/stop`

        Stop a system service on a node.
        """
        return AsyncNodeServicesStopApi(self._session, self._path + "/stop")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a system service's path.

        Below it: `.reload`, `.restart`, `.start`, `.state`, `.stop`.

        `GET /nodes/{node}/services/{service}`, in PVE 8.4 to 9.2. Privileges: Sys.Audit on
        /nodes/{node}.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncNodeServicesReloadApi(AsyncResource):
    """`/nodes/{node}/services/{service}/reload`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Have a system service on a node reload, or restart if it cannot.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/services/{service}/reload`, in PVE 8.4 to 9.2. Privileges:
        Sys.Modify on /nodes/{node}.
        """
        return await self._task("POST", {})


class AsyncNodeServicesRestartApi(AsyncResource):
    """`/nodes/{node}/services/{service}/restart`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Stop and start a system service on a node.

        Can cut open connections; `nodes(node).services(service).reload.post()` is gentler.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/services/{service}/restart`, in PVE 8.4 to 9.2. Privileges:
        Sys.Modify on /nodes/{node}.
        """
        return await self._task("POST", {})


class AsyncNodeServicesStartApi(AsyncResource):
    """`/nodes/{node}/services/{service}/start`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Start a system service on a node.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/services/{service}/start`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /nodes/{node}.
        """
        return await self._task("POST", {})


class AsyncNodeServicesStateApi(AsyncResource):
    """`/nodes/{node}/services/{service}/state`"""

    __slots__ = ()

    async def get(self) -> models.NodeService:
        """Show whether one system service on a node is running and enabled.

        `GET /nodes/{node}/services/{service}/state`, in PVE 8.4 to 9.2. Privileges: Sys.Audit
        on /nodes/{node}.
        """
        return await self._typed("GET", {}, models.NodeService)


class AsyncNodeServicesStopApi(AsyncResource):
    """`/nodes/{node}/services/{service}/stop`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Stop a system service on a node.

        Refused for pveproxy, pvedaemon and pve-cluster. Stopping corosync on a node with HA
        guests can get it fenced.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/services/{service}/stop`, in PVE 8.4 to 9.2. Privileges: Sys.Modify
        on /nodes/{node}.
        """
        return await self._task("POST", {})
