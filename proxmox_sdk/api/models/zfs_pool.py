# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .zfs_vdev import ZfsVdev


class ZfsPool(Model):
    """The result of `nodes(node).disks.zfs(name).get()`."""

    action: str | None = None
    """What ZFS advises doing about the problem."""
    children: list[ZfsVdev] | None = None
    """Devices and groups of devices, as a tree."""
    errors: str | None = None
    """Summary of known data errors."""
    leaf: bool | None = None
    """Whether the entry has nothing below it."""
    name: str | None = None
    """Name of the pool."""
    scan: str | None = None
    """Progress or outcome of the latest scrub or resilver."""
    see: str | None = None
    """Link to an explanation of the problem."""
    state: str | None = None
    """Condition, such as ONLINE, DEGRADED or FAULTED."""
    status: str | None = None
    """Explanation from ZFS when something needs attention."""
