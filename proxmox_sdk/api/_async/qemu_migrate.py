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


class AsyncQemuMigrateApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/migrate`"""

    __slots__ = ()

    async def get(self, *, target: str | None = None) -> models.QemuMigrationCheck:
        """Check which nodes a VM can migrate to, and what would block it.

        Changes nothing. Reports local disks, passed-through devices and missing storages before
        `nodes(node).qemu(vmid).migrate.post()`.

        `GET /nodes/{node}/qemu/{vmid}/migrate`, in PVE 8.4 to 9.2. Privileges: VM.Migrate on
        /vms/{vmid}.

        Args:
            target: Node that you plan to move to.
        """
        return await self._typed("GET", {"target": target}, models.QemuMigrationCheck)

    async def post(
        self,
        *,
        target: str,
        bwlimit: int | None = None,
        force: bool | None = None,
        migration_network: str | None = None,
        migration_type: Literal["secure", "insecure"] | None = None,
        online: bool | None = None,
        targetstorage: str | Sequence[str] | None = None,
        with_conntrack_state: bool | None = None,
        with_local_disks: bool | None = None,
    ) -> AsyncTask:
        """Move a VM to another node of the cluster, live or offline.

        A running VM needs online, and with-local-disks if its disks are not shared; check first
        with `nodes(node).qemu(vmid).migrate.get()`. For an HA-managed VM the task only files
        the request with the HA manager.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/migrate`, in PVE 8.4 to 9.2. Privileges: VM.Migrate on
        /vms/{vmid}.

        Args:
            target: Node to move to; see `nodes.get()`.
            bwlimit: Cap on the transfer speed, in KiB/s, in place of the storage's or
                datacenter's limit.
            force: Migrate despite local devices, or live to a node that is not a replication
                target; root@pam only.
            migration_network: Subnet (CIDR) that carries the transfer, in place of the
                datacenter's choice; root@pam only.
            migration_type: secure tunnels the transfer through SSH; insecure is faster but
                unencrypted. root@pam only.
            online: Keep the VM running while it moves; required if it runs, ignored if not.
            targetstorage: Storage on the target for all local disks, or source:target pairs; 1
                keeps the names.
            with_conntrack_state: Carry the firewall's tracked connections along, so that open
                ones survive a live move. Default: off. From PVE 9.0.
            with_local_disks: Copy disks on unshared storage during a live migration.
        """
        return await self._task(
            "POST",
            {
                "target": target,
                "bwlimit": bwlimit,
                "force": force,
                "migration_network": migration_network,
                "migration_type": migration_type,
                "online": online,
                "targetstorage": joined("targetstorage", targetstorage),
                "with-conntrack-state": with_conntrack_state,
                "with-local-disks": with_local_disks,
            },
        )
