# Generated from spec/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from proxmox_sdk.core._async.resource import AsyncResource

if TYPE_CHECKING:
    from typing import Literal

    from proxmox_sdk.core._async.task import AsyncTask


class AsyncQemuTemplateApi(AsyncResource):
    """`/nodes/{node}/qemu/{vmid}/template`"""

    __slots__ = ()

    async def post(
        self,
        *,
        disk: Literal[
            "ide0",
            "ide1",
            "ide2",
            "ide3",
            "scsi0",
            "scsi1",
            "scsi2",
            "scsi3",
            "scsi4",
            "scsi5",
            "scsi6",
            "scsi7",
            "scsi8",
            "scsi9",
            "scsi10",
            "scsi11",
            "scsi12",
            "scsi13",
            "scsi14",
            "scsi15",
            "scsi16",
            "scsi17",
            "scsi18",
            "scsi19",
            "scsi20",
            "scsi21",
            "scsi22",
            "scsi23",
            "scsi24",
            "scsi25",
            "scsi26",
            "scsi27",
            "scsi28",
            "scsi29",
            "scsi30",
            "virtio0",
            "virtio1",
            "virtio2",
            "virtio3",
            "virtio4",
            "virtio5",
            "virtio6",
            "virtio7",
            "virtio8",
            "virtio9",
            "virtio10",
            "virtio11",
            "virtio12",
            "virtio13",
            "virtio14",
            "virtio15",
            "sata0",
            "sata1",
            "sata2",
            "sata3",
            "sata4",
            "sata5",
            "efidisk0",
            "tpmstate0",
        ]
        | None = None,
    ) -> AsyncTask:
        """Turn a stopped VM into a template to clone from.

        There is no way back, and a template cannot be started. The VM must have no snapshots.

        Returns once the task has started; its `wait()` gives the outcome.

        `POST /nodes/{node}/qemu/{vmid}/template`, in PVE 8.4 to 9.2. Privileges: VM.Allocate on
        /vms/{vmid}.

        Args:
            disk: Make only this disk a base image; the VM is still marked as a template.
        """
        return await self._task("POST", {"disk": disk})
