# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import PropertyString


class BandwidthLimits(PropertyString):
    """The `bwlimit` setting of `cluster.options.put()`, as keys and values."""

    clone: float | None = None
    """Limit for cloning, in KiB/s."""
    default: float | None = None
    """Limit for work that has none of its own, in KiB/s."""
    migration: float | None = None
    """Limit for migration, local disks included, in KiB/s."""
    move: float | None = None
    """Limit for moving a disk, in KiB/s."""
    restore: float | None = None
    """Limit for restoring a backup, in KiB/s."""
