# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class MigrationDisk(Model):
    """`local_disks` in the result of `nodes(node).qemu(vmid).migrate.get()`."""

    cdrom: bool | None = None
    """Whether the volume is in a CD drive."""
    drivename: str | None = None
    """Slot that the volume is in, such as scsi0."""
    is_attached: bool | None = None
    """Whether the VM uses the volume now, as opposed to only a snapshot, a pending change or an
    unused entry.
    """
    is_cloudinit: bool | None = None
    """Whether the volume is a cloud-init drive."""
    is_tpmstate: bool | None = None
    """Whether the volume holds the virtual TPM's state."""
    is_unused: bool | None = None
    """Whether the volume is detached from the VM."""
    is_vmstate: bool | None = None
    """Whether the volume holds saved RAM."""
    referenced_in_pending: bool | None = None
    """Whether a pending change names the volume."""
    referenced_in_snapshot: dict[str, bool] | None = None
    """Snapshots that use the volume, as keys."""
    replicate: bool | None = None
    """Whether replication jobs would include the volume."""
    shared: bool | None = None
    """Whether the drive is marked as available on every node."""
    size: int | None = None
    """Size of the volume, in bytes."""
    volid: str | None = None
    """Id of the volume, as storage:name."""
