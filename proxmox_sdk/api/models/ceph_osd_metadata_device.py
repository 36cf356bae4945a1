# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class CephOsdMetadataDevice(Model):
    """`devices` in the result of `nodes(node).ceph.osd(osdid).metadata.get()`."""

    dev_node: str | None = None
    """Path of the block device."""
    device: Literal["block", "db", "wal"] | str | None = None
    """What it holds: data (block), metadata database or write-ahead log."""
    devices: str | None = None
    """Block devices that the OSD uses."""
    physical_device: str | None = None
    """Disks beneath the block device."""
    size: int | None = None
    """Capacity of the device, in bytes."""
    support_discard: bool | None = None
    """Whether the disk accepts TRIM."""
    type: str | None = None
    """Kind of disk, such as hdd or ssd."""
