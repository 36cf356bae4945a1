# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class ZfsVdev(Model):
    """`children` in the result of `nodes(node).disks.zfs(name).get()`."""

    children: list["ZfsVdev"] | None = None
    """Devices and groups of devices, as a tree."""
    cksum: float | None = None
    """Count of checksum errors."""
    leaf: bool | None = None
    """Whether the entry has nothing below it."""
    msg: str | None = None
    """Remark from ZFS on the device."""
    name: str | None = None
    """Name of the device or group."""
    read: float | None = None
    """Count of read errors."""
    state: str | None = None
    """Condition, such as ONLINE, DEGRADED or FAULTED."""
    write: float | None = None
    """Count of write errors."""
