# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource

if TYPE_CHECKING:
    from collections.abc import Sequence

    from proxmox_sdk.core._sync.task import Task


class ClusterBulkActionApi(Resource):
    """`/cluster/bulk-action`"""

    __slots__ = ()

    @property
    def guest(self) -> ClusterBulkActionGuestApi:
        """`/cluster/bulk-action/guest`"""
        return ClusterBulkActionGuestApi(self._session, self._path + "/guest")

    def get(self) -> list[models.IndexEntry]:
        """List the names below the cluster's bulk action path.

        Below it: `.guest`.

        `GET /cluster/bulk-action`, in PVE 9.1 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterBulkActionGuestApi(Resource):
    """`/cluster/bulk-action/guest`"""

    __slots__ = ()

    @property
    def migrate(self) -> ClusterBulkActionGuestMigrateApi:
        """`/cluster/bulk-action/guest/migrate`

        Migrate many VMs and containers, from anywhere in the cluster, to one node.
        """
        return ClusterBulkActionGuestMigrateApi(self._session, self._path + "/migrate")

    @property
    def shutdown(self) -> ClusterBulkActionGuestShutdownApi:
        """`/cluster/bulk-action/guest/shutdown`

        Shut down many VMs and containers across the cluster.
        """
        return ClusterBulkActionGuestShutdownApi(self._session, self._path + "/shutdown")

    @property
    def start(self) -> ClusterBulkActionGuestStartApi:
        """`/cluster/bulk-action/guest/start`

        Start or resume many VMs and containers across the cluster.
        """
        return ClusterBulkActionGuestStartApi(self._session, self._path + "/start")

    @property
    def suspend(self) -> ClusterBulkActionGuestSuspendApi:
        """`/cluster/bulk-action/guest/suspend`

        Pause or hibernate many VMs across the cluster.
        """
        return ClusterBulkActionGuestSuspendApi(self._session, self._path + "/suspend")

    def get(self) -> list[models.IndexEntry]:
        """List the bulk actions that exist for guests.

        Below it: `.migrate`, `.shutdown`, `.start`, `.suspend`.

        `GET /cluster/bulk-action/guest`, in PVE 9.1 to 9.2. Privileges: any signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])


class ClusterBulkActionGuestMigrateApi(Resource):
    """`/cluster/bulk-action/guest/migrate`"""

    __slots__ = ()

    def post(
        self,
        *,
        target: str,
        max_workers: int | None = None,
        maxworkers: int | None = None,
        online: bool | None = None,
        vms: Sequence[int] | None = None,
        with_local_disks: bool | None = None,
    ) -> Task:
        """Migrate many VMs and containers, from anywhere in the cluster, to one node.

        Without vms it takes every guest in the cluster. To empty one node, use
        `nodes(node).migrateall.post()`.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /cluster/bulk-action/guest/migrate`, in PVE 9.1 to 9.2. Privileges: checked per
        item or argument (VM.Migrate).

        Args:
            target: Node to move the guests to; see `nodes.get()`.
            max_workers: Most migrations at once; if omitted, the datacenter's max_workers, or
                else 1. Default: 1.
            maxworkers: Deprecated spelling of max-workers. Default: 1.
            online: Move running guests too: VMs live, containers with a restart.
            vms: Ids of the guests to act on; omit for all.
            with_local_disks: Copy the local disks of running VMs along.
        """
        return self._task(
            "POST",
            {
                "target": target,
                "max-workers": max_workers,
                "maxworkers": maxworkers,
                "online": online,
                "vms": vms,
                "with-local-disks": with_local_disks,
            },
        )


class ClusterBulkActionGuestShutdownApi(Resource):
    """`/cluster/bulk-action/guest/shutdown`"""

    __slots__ = ()

    def post(
        self,
        *,
        force_stop: bool | None = None,
        max_workers: int | None = None,
        maxworkers: int | None = None,
        timeout: int | None = None,
        vms: Sequence[int] | None = None,
    ) -> Task:
        """Shut down many VMs and containers across the cluster.

        Goes in reverse startup order. Without vms it takes every guest that is not under HA.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /cluster/bulk-action/guest/shutdown`, in PVE 9.1 to 9.2. Privileges: checked per
        item or argument (VM.PowerMgmt).

        Args:
            force_stop: Cut the power of guests that are still running when their time is up.
                Default: on.
            max_workers: Most guests to handle at once; if omitted, the datacenter's
                max_workers, or else 4. Default: 4.
            maxworkers: Deprecated spelling of max-workers. Default: 4.
            timeout: Seconds that each guest gets to shut down, unless its startup setting has
                its own. Default: 180.
            vms: Ids of the guests to act on; omit for all.
        """
        return self._task(
            "POST",
            {
                "force-stop": force_stop,
                "max-workers": max_workers,
                "maxworkers": maxworkers,
                "timeout": timeout,
                "vms": vms,
            },
        )


class ClusterBulkActionGuestStartApi(Resource):
    """`/cluster/bulk-action/guest/start`"""

    __slots__ = ()

    def post(
        self,
        *,
        max_workers: int | None = None,
        maxworkers: int | None = None,
        timeout: int | None = None,
        vms: Sequence[int] | None = None,
    ) -> Task:
        """Start or resume many VMs and containers across the cluster.

        Follows the startup order, and includes guests not set to start at boot. Without vms it
        takes every guest but templates and those under HA.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /cluster/bulk-action/guest/start`, in PVE 9.1 to 9.2. Privileges: checked per item
        or argument (VM.PowerMgmt).

        Args:
            max_workers: Most guests to handle at once; if omitted, the datacenter's
                max_workers, or else 4. Default: 4.
            maxworkers: Deprecated spelling of max-workers. Default: 4.
            timeout: Seconds that each VM gets to start; containers ignore it.
            vms: Ids of the guests to act on; omit for all.
        """
        return self._task(
            "POST",
            {"max-workers": max_workers, "maxworkers": maxworkers, "timeout": timeout, "vms": vms},
        )


class ClusterBulkActionGuestSuspendApi(Resource):
    """`/cluster/bulk-action/guest/suspend`"""

    __slots__ = ()

    def post(
        self,
        *,
        max_workers: int | None = None,
        maxworkers: int | None = None,
        statestorage: str | None = None,
        to_disk: bool | None = None,
        vms: Sequence[int] | None = None,
    ) -> Task:
        """Pause or hibernate many VMs across the cluster.

        Containers are skipped. Without vms it takes every running VM that is not under HA.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /cluster/bulk-action/guest/suspend`, in PVE 9.1 to 9.2. Privileges: checked per
        item or argument (Datastore.AllocateSpace, VM.Config.Disk, VM.PowerMgmt).

        Args:
            max_workers: Most guests to handle at once; if omitted, the datacenter's
                max_workers, or else 4. Default: 4.
            maxworkers: Deprecated spelling of max-workers. Default: 4.
            statestorage: Storage for the saved memory when to-disk is set.
            to_disk: Hibernate: save the memory and stop, so that the next start resumes.
                Default: off.
            vms: Ids of the guests to act on; omit for all.
        """
        return self._task(
            "POST",
            {
                "max-workers": max_workers,
                "maxworkers": maxworkers,
                "statestorage": statestorage,
                "to-disk": to_disk,
                "vms": vms,
            },
        )
