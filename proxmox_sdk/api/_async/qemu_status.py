# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._async.resource import AsyncResource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from proxmox_sdk.core._async.task import AsyncTask


class AsyncQemuStatusApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status`"""

    __slots__ = ()

    @property
    def current(self) -> AsyncQemuStatusCurrentApi:
        """`/nodes/{node}/qemu/{vmid}/status/current`

        Show whether a VM is running, with its live CPU, memory, disk and network figures.
        """
        return AsyncQemuStatusCurrentApi(self._session, self._path + "/current")

    @property
    def reboot(self) -> AsyncQemuStatusRebootApi:
        """`/nodes/{node}/qemu/{vmid}/status/reboot`

        Restart a VM cleanly: shut its OS down, then power it on again.
        """
        return AsyncQemuStatusRebootApi(self._session, self._path + "/reboot")

    @property
    def reset(self) -> AsyncQemuStatusResetApi:
        """`/nodes/{node}/qemu/{vmid}/status/reset`

        Press a VM's reset button, restarting it without a clean shutdown.
        """
        return AsyncQemuStatusResetApi(self._session, self._path + "/reset")

    @property
    def resume(self) -> AsyncQemuStatusResumeApi:
        """`/nodes/{node}/qemu/{vmid}/status/resume`

        Let a paused, sleeping or hibernated VM run on.
        """
        return AsyncQemuStatusResumeApi(self._session, self._path + "/resume")

    @property
    def shutdown(self) -> AsyncQemuStatusShutdownApi:
        """`/nodes/{node}/qemu/{vmid}/status/shutdown`

        Ask a VM's OS to shut down cleanly.
        """
        return AsyncQemuStatusShutdownApi(self._session, self._path + "/shutdown")

    @property
    def start(self) -> AsyncQemuStatusStartApi:
        """`/nodes/{node}/qemu/{vmid}/status/start`

        Power on a VM.
        """
        return AsyncQemuStatusStartApi(self._session, self._path + "/start")

    @property
    def stop(self) -> AsyncQemuStatusStopApi:
        """`/nodes/{node}/qemu/{vmid}/status/stop`

        Cut a VM's power at once, without asking its OS.
        """
        return AsyncQemuStatusStopApi(self._session, self._path + "/stop")

    @property
    def suspend(self) -> AsyncQemuStatusSuspendApi:
        """`/nodes/{node}/qemu/{vmid}/status/suspend`

        Pause a VM in memory, or hibernate it to disk.
        """
        return AsyncQemuStatusSuspendApi(self._session, self._path + "/suspend")

    async def get(self) -> list[models.IndexEntry]:
        """List the names below a VM's status path.

        Below it: `.current`, `.reboot`, `.reset`, `.resume`, `.shutdown`, `.start`, `.stop`,
        `.suspend`.

        `GET /nodes/{node}/qemu/{vmid}/status`, in PVE 8.4 to 9.2. Privileges: any signed-in
        user.
        """
        return await self._typed("GET", {}, list[models.IndexEntry])


class AsyncQemuStatusCurrentApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/current`"""

    __slots__ = ()

    async def get(self) -> models.QemuStatus:
        """Show whether a VM is running, with its live CPU, memory, disk and network figures.

        A paused VM still has the status running; qmpstatus tells the two apart. For past usage
        see `nodes(node).qemu(vmid).rrddata.get()`.

        `GET /nodes/{node}/qemu/{vmid}/status/current`, in PVE 8.4 to 9.2. Privileges: VM.Audit
        on /vms/{vmid}.
        """
        return await self._typed("GET", {}, models.QemuStatus)


class AsyncQemuStatusRebootApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/reboot`"""

    __slots__ = ()

    async def post(self, *, timeout: int | None = None) -> AsyncTask:
        """Restart a VM cleanly: shut its OS down, then power it on again.

        Pending configuration changes take effect, which
        `nodes(node).qemu(vmid).status.reset.post()` and a reboot from inside the guest do not
        achieve. Fails on a stopped or paused VM, or if the shutdown times out.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/reboot`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            timeout: Seconds that the VM gets to shut down; if omitted, the down value of its
                startup setting, or 60.
        """
        return await self._task("POST", {"timeout": timeout})


class AsyncQemuStatusResetApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/reset`"""

    __slots__ = ()

    async def post(self, *, skiplock: bool | None = None) -> AsyncTask:
        """Press a VM's reset button, restarting it without a clean shutdown.

        Unsaved data is lost and pending changes stay pending; prefer
        `nodes(node).qemu(vmid).status.reboot.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/reset`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            skiplock: Act even though the guest is locked; root@pam only.
        """
        return await self._task("POST", {"skiplock": skiplock})


class AsyncQemuStatusResumeApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/resume`"""

    __slots__ = ()

    async def post(self, *, nocheck: bool | None = None, skiplock: bool | None = None) -> AsyncTask:
        """Let a paused, sleeping or hibernated VM run on.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/resume`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            nocheck: Internal to migration: resume although the configuration is still on the
                source node; root@pam only.
            skiplock: Act even though the guest is locked; root@pam only.
        """
        return await self._task("POST", {"nocheck": nocheck, "skiplock": skiplock})


class AsyncQemuStatusShutdownApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/shutdown`"""

    __slots__ = ()

    async def post(
        self,
        *,
        forceStop: bool | None = None,
        keepActive: bool | None = None,
        skiplock: bool | None = None,
        timeout: int | None = None,
    ) -> AsyncTask:
        """Ask a VM's OS to shut down cleanly.

        Uses the guest agent if it is enabled and answers, otherwise ACPI. Fails if the VM
        outlasts the timeout, unless forceStop is set. For an HA-managed VM the task only files
        the request, and HA stops the VM hard after the timeout.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/shutdown`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            forceStop: Stop the guest hard if it is still running when the timeout ends.
                Default: off.
            keepActive: Leave the VM's volumes activated on the node afterwards; root@pam only.
                Default: off.
            skiplock: Act even though the guest is locked; root@pam only.
            timeout: Seconds that the VM gets to shut down; if omitted, the down value of its
                startup setting, or 60.
        """
        return await self._task(
            "POST",
            {
                "forceStop": forceStop,
                "keepActive": keepActive,
                "skiplock": skiplock,
                "timeout": timeout,
            },
        )


class AsyncQemuStatusStartApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/start`"""

    __slots__ = ()

    async def post(
        self,
        *,
        force_cpu: str | None = None,
        machine: str | models.QemuMachine | None = None,
        migratedfrom: str | None = None,
        migration_network: str | None = None,
        migration_type: Literal["secure", "insecure"] | None = None,
        nets_host_mtu: str | None = None,
        skiplock: bool | None = None,
        stateuri: str | None = None,
        targetstorage: str | Sequence[str] | None = None,
        timeout: int | None = None,
        with_conntrack_state: bool | None = None,
    ) -> AsyncTask:
        """Power on a VM.

        Applies pending changes, and wakes a hibernated VM from its saved state. For an
        HA-managed VM the task only files the request with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/start`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            force_cpu: Internal to migration: the exact QEMU CPU argument to start with;
                root@pam only.
            machine: QEMU machine type for this start only, in place of the configured one.
            migratedfrom: Internal to migration: the node that the VM is coming from; root@pam
                only.
            migration_network: Internal to migration: subnet that carries the incoming transfer;
                root@pam only.
            migration_type: Internal to migration: whether the incoming transfer is encrypted;
                root@pam only.
            nets_host_mtu: Internal to migration: the MTU that each VirtIO card had on the
                source node; root@pam only.
            skiplock: Act even though the guest is locked; root@pam only.
            stateuri: Internal to migration and rollback: where to load the running state from;
                root@pam only.
            targetstorage: Internal to migration: storage mapping for the incoming disks;
                root@pam only.
            timeout: Seconds that the QEMU process gets to come up; if omitted, 30 or more,
                depending on the VM's size.
            with_conntrack_state: Internal to migration: expect the firewall's tracked
                connections too; root@pam only. Default: off. From PVE 9.0.
        """
        return await self._task(
            "POST",
            {
                "force-cpu": force_cpu,
                "machine": machine,
                "migratedfrom": migratedfrom,
                "migration_network": migration_network,
                "migration_type": migration_type,
                "nets-host-mtu": nets_host_mtu,
                "skiplock": skiplock,
                "stateuri": stateuri,
                "targetstorage": joined("targetstorage", targetstorage),
                "timeout": timeout,
                "with-conntrack-state": with_conntrack_state,
            },
        )


class AsyncQemuStatusStopApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/stop`"""

    __slots__ = ()

    async def post(
        self,
        *,
        keepActive: bool | None = None,
        migratedfrom: str | None = None,
        overrule_shutdown: bool | None = None,
        skiplock: bool | None = None,
        timeout: int | None = None,
    ) -> AsyncTask:
        """Cut a VM's power at once, without asking its OS.

        Unsaved data is lost; prefer `nodes(node).qemu(vmid).status.shutdown.post()`. For an
        HA-managed VM the task only files the request with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/stop`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}.

        Args:
            keepActive: Leave the VM's volumes activated on the node afterwards; root@pam only.
                Default: off.
            migratedfrom: Internal to migration: the node that the VM is coming from; root@pam
                only.
            overrule_shutdown: First abort any shutdown task that is still holding the guest;
                refused for HA-managed guests. Default: off.
            skiplock: Act even though the guest is locked; root@pam only.
            timeout: Seconds that the QEMU process gets to exit before it is killed; 60 if
                omitted.
        """
        return await self._task(
            "POST",
            {
                "keepActive": keepActive,
                "migratedfrom": migratedfrom,
                "overrule-shutdown": overrule_shutdown,
                "skiplock": skiplock,
                "timeout": timeout,
            },
        )


class AsyncQemuStatusSuspendApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/status/suspend`"""

    __slots__ = ()

    async def post(
        self,
        *,
        skiplock: bool | None = None,
        statestorage: str | None = None,
        todisk: bool | None = None,
    ) -> AsyncTask:
        """Pause a VM in memory, or hibernate it to disk.

        A paused VM keeps its RAM on the node. With todisk the RAM is saved and the VM stops,
        which HA-managed VMs and PCI passthrough rule out. Continue with
        `nodes(node).qemu(vmid).status.resume.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/status/suspend`, in PVE 8.4 to 9.2. Privileges:
        VM.PowerMgmt on /vms/{vmid}; depending on the arguments also Datastore.AllocateSpace,
        VM.Config.Disk.

        Args:
            skiplock: Act even though the guest is locked; root@pam only.
            statestorage: Storage for the saved RAM with todisk; picked automatically if
                omitted.
            todisk: Hibernate: write the RAM to storage and stop the VM; its next start
                continues from there. Default: off.
        """
        return await self._task(
            "POST", {"skiplock": skiplock, "statestorage": statestorage, "todisk": todisk}
        )
