# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class LvmThinPool(Model):
    """A row of the result of `nodes(node).disks.lvmthin.get()` and similar calls."""

    ctime: int | None = None
    """When the pool was created, in Unix seconds."""
    lv: str | None = None
    """Name of the thin pool."""
    lv_size: int | None = None
    """Capacity for data, in bytes."""
    lv_state: str | None = None
    """LVM's state letter; a means active."""
    lv_type: str | None = None
    """LVM's type letter; t means thin pool."""
    metadata_size: int | None = None
    """Capacity for metadata, in bytes."""
    metadata_used: int | None = None
    """Metadata stored, in bytes."""
    tags: str | None = None
    """LVM tags on the pool."""
    used: int | None = None
    """Data stored, in bytes."""
    vg: str | None = None
    """Volume group that holds the pool."""
