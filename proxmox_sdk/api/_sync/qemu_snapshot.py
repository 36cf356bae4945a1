# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.api import models
from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import path_segment

if TYPE_CHECKING:
    from proxmox_sdk.core._sync.task import Task


class QemuSnapshotApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/snapshot`"""

    __slots__ = ()

    def __call__(self, snapname: str | int | None, /) -> QemuSnapshotItemApi:
        """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}`"""
        return QemuSnapshotItemApi(
            self._session, self._path + "/" + path_segment("snapname", snapname)
        )

    def get(self) -> list[models.QemuSnapshot]:
        """List a VM's snapshots.

        The order is arbitrary, and an extra row named current stands for the present state.

        `GET /nodes/{node}/qemu/{vmid}/snapshot`, in PVE 8.4 to 9.2. Privileges: VM.Audit on
        /vms/{vmid}.
        """
        return self._typed("GET", {}, list[models.QemuSnapshot])

    def post(
        self, *, snapname: str, description: str | None = None, vmstate: bool | None = None
    ) -> Task:
        """Take a snapshot of a VM's disks and settings, and optionally its RAM.

        Every disk's storage must support it; see `nodes(node).qemu(vmid).feature.get()`. A
        snapshot lives on the same storage as the disks, so it does not replace a backup
        (`nodes(node).vzdump.post()`).

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/snapshot`, in PVE 8.4 to 9.2. Privileges: VM.Snapshot on
        /vms/{vmid}.

        Args:
            snapname: Name for the snapshot: a letter, then letters, digits, - or _; current is
                reserved.
            description: Notes on the snapshot.
            vmstate: Save the RAM of a running VM too, so that a rollback continues where it
                was.
        """
        return self._task(
            "POST", {"snapname": snapname, "description": description, "vmstate": vmstate}
        )


class QemuSnapshotItemApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}`"""

    __slots__ = ()

    @property
    def config(self) -> QemuSnapshotConfigApi:
        """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}/config`"""
        return QemuSnapshotConfigApi(self._session, self._path + "/config")

    @property
    def rollback(self) -> QemuSnapshotRollbackApi:
        """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}/rollback`

        Return a VM to a snapshot, discarding everything written since.
        """
        return QemuSnapshotRollbackApi(self._session, self._path + "/rollback")

    def get(self) -> list[models.IndexEntry]:
        """List the names below a VM snapshot's path.

        Below it: `.config`, `.rollback`.

        `GET /nodes/{node}/qemu/{vmid}/snapshot/{snapname}`, in PVE 8.4 to 9.2. Privileges: any
        signed-in user.
        """
        return self._typed("GET", {}, list[models.IndexEntry])

    def delete(self, *, force: bool | None = None) -> Task:
        """Delete one snapshot of a VM.

        The VM's present state is untouched.

        Returns once the task has started; its `wait()` gives the outcome.

        `DELETE /nodes/{node}/qemu/{vmid}/snapshot/{snapname}`, in PVE 8.4 to 9.2. Privileges:
        VM.Snapshot on /vms/{vmid}.

        Args:
            force: Drop the snapshot from the configuration even if its data cannot be removed
                from storage.
        """
        return self._task("DELETE", {"force": force})


class QemuSnapshotConfigApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}/config`"""

    __slots__ = ()

    def get(self) -> models.QemuConfig:
        """Read the settings that a VM had when a snapshot was taken.

        `GET /nodes/{node}/qemu/{vmid}/snapshot/{snapname}/config`, in PVE 8.4 to 9.2.
        Privileges: one of VM.Snapshot, VM.Snapshot.Rollback, VM.Audit on /vms/{vmid}.
        """
        return self._typed("GET", {}, models.QemuConfig)

    def put(self, *, description: str | None = None) -> None:
        """Change the description of a VM's snapshot.

        `PUT /nodes/{node}/qemu/{vmid}/snapshot/{snapname}/config`, in PVE 8.4 to 9.2.
        Privileges: VM.Snapshot on /vms/{vmid}.

        Args:
            description: Notes on the snapshot.
        """
        self._nothing("PUT", {"description": description})


class QemuSnapshotRollbackApi(Resource):
    """`/nodes/{node}/qemu/{vmid}/snapshot/{snapname}/rollback`"""

    __slots__ = ()

    def post(self, *, start: bool | None = None) -> Task:
        """Return a VM to a snapshot, discarding everything written since.

        A running VM is stopped hard first; it runs again only if the snapshot holds RAM or
        start is set. On ZFS only the newest snapshot can be used.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/snapshot/{snapname}/rollback`, in PVE 8.4 to 9.2.
        Privileges: one of VM.Snapshot, VM.Snapshot.Rollback on /vms/{vmid}.

        Args:
            start: Start the guest once it has been rolled back. Default: off.
        """
        return self._task("POST", {"start": start})
