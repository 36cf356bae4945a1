# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    from proxmox_sdk.core._async.task import AsyncTask


class AsyncLxcStatusApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status`"""

    __slots__ = ()

    @property
    def current(self) -> AsyncLxcStatusCurrentApi:
        """`/nodes/{node}/lxc/{vmid}/status/current`

        Show whether a container is running, with its live CPU, memory, disk and network
        figures.
        """
        return AsyncLxcStatusCurrentApi(self._session, self._path + "/current")

    @property
    def reboot(self) -> AsyncLxcStatusRebootApi:
        """`/nodes/{node}/lxc/{vmid}/status/reboot`

        Restart a running container: shut it down, then start it again.
        """
        return AsyncLxcStatusRebootApi(self._session, self._path + "/reboot")

    @property
    def resume(self) -> AsyncLxcStatusResumeApi:
        """`/nodes/{node}/lxc/{vmid}/status/resume`

        Bring a suspended container back from its checkpoint (experimental).
        """
        return AsyncLxcStatusResumeApi(self._session, self._path + "/resume")

    @property
    def shutdown(self) -> AsyncLxcStatusShutdownApi:
        """`/nodes/{node}/lxc/{vmid}/status/shutdown`

        Ask a container's init system to shut down cleanly.
        """
        return AsyncLxcStatusShutdownApi(self._session, self._path + "/shutdown")

    @property
    def start(self) -> AsyncLxcStatusStartApi:
        """`/nodes/{node}/lxc/{vmid}/status/start`

        Start a container.
        """
        return AsyncLxcStatusStartApi(self._session, self._path + "/start")

    @property
    def stop(self) -> AsyncLxcStatusStopApi:
        """`/nodes/{node}/lxc/{vmid}/status/stop`

        Kill all of a container's processes at once.
        """
        return AsyncLxcStatusStopApi(self._session, self._path + "/stop")

    @property
    def suspend(self) -> AsyncLxcStatusSuspendApi:
        """`/nodes/{node}/lxc/{vmid}/status/suspend`

        Checkpoint a running container to disk and stop it (experimental).
        """
        return AsyncLxcStatusSuspendApi(self._session, self._path + "/suspend")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a container's status path.

        Below it: `.current`, `.reboot`, `.resume`, `.shutdown`, `.start`, `.stop`, `.suspend`.

        `GET /nodes/{node}/lxc/{vmid}/status`, in PVE 8.4 to 9.2. Privileges: any signed-in
        user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncLxcStatusCurrentApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/current`"""

    __slots__ = ()

    async def get(self) -> models.LxcStatus:
        """Show whether a container is running, with its live CPU, memory, disk and network
        figures.

        For past usage see `nodes(node).lxc(vmid).rrddata.get()`.

        `GET /nodes/{node}/lxc/{vmid}/status/current`, in PVE 8.4 to 9.2. Privileges: VM.Audit
        on /vms/{vmid}.
        """
        return await self._typed("GET", {}, models.LxcStatus)


class AsyncLxcStatusRebootApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/reboot`"""

    __slots__ = ()

    async def post(self, *, timeout: int | None = None) -> AsyncTask:
        """Restart a running container: shut it down, then start it again.

        Pending configuration changes take effect. A container that outlasts the timeout is
        killed.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/reboot`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            timeout: Seconds that the guest gets to shut down.
        """
        return await self._task("POST", {"timeout": timeout})


class AsyncLxcStatusResumeApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/resume`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Bring a suspended container back from its checkpoint (experimental).

        The counterpart of `nodes(node).lxc(vmid).status.suspend.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/resume`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.
        """
        return await self._task("POST", {})


class AsyncLxcStatusShutdownApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/shutdown`"""

    __slots__ = ()

    async def post(self, *, forceStop: bool | None = None, timeout: int | None = None) -> AsyncTask:
        """Ask a container's init system to shut down cleanly.

        Fails if the container outlasts the timeout, unless forceStop is set. For an HA-managed
        container the task only files the request with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/shutdown`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            forceStop: Stop the guest hard if it is still running when the timeout ends.
                Default: off.
            timeout: Seconds that the guest gets to shut down. Default: 60.
        """
        return await self._task("POST", {"forceStop": forceStop, "timeout": timeout})


class AsyncLxcStatusStartApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/start`"""

    __slots__ = ()

    async def post(self, *, debug: bool | None = None, skiplock: bool | None = None) -> AsyncTask:
        """Start a container.

        Applies pending changes. For an HA-managed container the task only files the request
        with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/start`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            debug: Log this start in full detail, to find out why it fails. Default: off.
            skiplock: Act even though the guest is locked; root@pam only.
        """
        return await self._task("POST", {"debug": debug, "skiplock": skiplock})


class AsyncLxcStatusStopApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/stop`"""

    __slots__ = ()

    async def post(
        self, *, overrule_shutdown: bool | None = None, skiplock: bool | None = None
    ) -> AsyncTask:
        """Kill all of a container's processes at once.

        Unsaved data is lost; prefer `nodes(node).lxc(vmid).status.shutdown.post()`. For an
        HA-managed container the task only files the request with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/stop`, in PVE 8.4 to 9.2. Privileges: VM.PowerMgmt
        on /vms/{vmid}.

        Args:
            overrule_shutdown: First abort any shutdown task that is still holding the guest;
                refused for HA-managed guests. Default: off.
            skiplock: Act even though the guest is locked; root@pam only.
        """
        return await self._task(
            "POST", {"overrule-shutdown": overrule_shutdown, "skiplock": skiplock}
        )


class AsyncLxcStatusSuspendApi(AsyncResource):
    """`/nodes/{node}/lxc/{vmid}/status/suspend`"""

    __slots__ = ()

    async def post(self) -> AsyncTask:
        """Checkpoint a running container to disk and stop it (experimental).

        Relies on lxc-checkpoint, and may well fail;
        `nodes(node).lxc(vmid).status.shutdown.post()` is the dependable way. Continue with
        `nodes(node).lxc(vmid).status.resume.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/lxc/{vmid}/status/suspend`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.
        """
        return await self._task("POST", {})
