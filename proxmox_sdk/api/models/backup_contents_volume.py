# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class BackupContentsVolume(Model):
    """`children` in the result of `cluster.backup(id).included_volumes.get()`."""

    id: str | None = None
    """The guest's id; for a volume, that id and its configuration key."""
    included: bool | None = None
    """Whether the job backs the volume up."""
    name: str | None = None
    """Name of the guest, or id of the volume."""
    reason: str | None = None
    """Why the volume is in or out."""
