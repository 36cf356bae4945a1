# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model

from .backup_contents_volume import BackupContentsVolume


class BackupContentsGuest(Model):
    """`children` in the result of `cluster.backup(id).included_volumes.get()`."""

    children: list[BackupContentsVolume] | None = None
    """The job's guests, and below each guest its volumes."""
    id: int | None = None
    """The guest's id; for a volume, that id and its configuration key."""
    name: str | None = None
    """Name of the guest, or id of the volume."""
    type: Literal["qemu", "lxc", "unknown"] | str | None = None
    """Kind of guest; unknown if the job names one that no longer exists."""
