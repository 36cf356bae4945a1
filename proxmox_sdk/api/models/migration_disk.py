# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class MigrationDisk(Model):
    """`local_disks` in the result of `nodes(node).qemu(vmid).migrate.get()`."""

    cdrom: bool | None = None
    """Whether the volume is in a CD drive."""
    drivename: str | None = None
    is_attached: bool | None = None
    is_cloudinit: bool | None = None
    is_tpmstate: bool | None = None
    is_unused: bool | None = None
    """Whether the volume is detached from the VM."""
    is_vmstate: bool | None = None
    referenced_in_pending: bool | None = None
    referenced_in_snapshot: dict[str, bool] | None = None
    replicate: bool | None = None
    shared: bool | None = None
    size: int | None = None
    """Size of the volume, in bytes."""
    volid: str | None = None
    """Id of the volume, as storage:name."""
