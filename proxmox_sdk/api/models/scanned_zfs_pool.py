# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ScannedZfsPool(Model):
    """A row of the result of `nodes(node).scan.zfs.get()`."""

    free: int | None = None
    """Space left, in bytes."""
    pool: str | None = None
    """Name of the pool or dataset."""
    size: int | None = None
    """Capacity, in bytes."""
