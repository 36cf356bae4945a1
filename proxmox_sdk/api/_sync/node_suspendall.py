# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._sync.resource import Resource
from proxmox_sdk.core.encoding import joined

if TYPE_CHECKING:
    from collections.abc import Sequence

    from proxmox_sdk.core._sync.task import Task


class NodeSuspendallApi(Resource):
    """`/nodes/{node}/suspendall`"""

    __slots__ = ()

    def post(
        self, *, max_workers: int | None = None, vms: str | int | Sequence[str | int] | None = None
    ) -> Task:
        """Hibernate all running VMs on a node to disk.

        Containers are skipped, as are HA guests not named in vms. The task can succeed although
        some VMs failed, so check them.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/suspendall`, in PVE 8.4 to 9.2. Privileges: checked per item or
        argument (Datastore.AllocateSpace, VM.Config.Disk, VM.PowerMgmt).

        Args:
            max_workers: Most guests to handle at once. From PVE 9.1.
            vms: Ids of the guests to act on; omit for all.
        """
        return self._task("POST", {"max-workers": max_workers, "vms": joined("vms", vms)})
