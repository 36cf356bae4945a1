# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any

from pydantic import Field

from proxmox_sdk.core.model import Model


class PhysicalDisk(Model):
    """A row of the result of `nodes(node).disks.list.get()`."""

    bluestore: bool | None = None
    """Whether the Ceph OSD on it uses BlueStore."""
    by_id_link: str | None = None
    """Stable path of the device, below /dev/disk/by-id."""
    db: int | None = None
    """Number of Ceph DB volumes on it."""
    devpath: str | None = None
    """Path of the device, such as /dev/sda."""
    gpt: bool | None = None
    """Whether the disk has a GPT partition table."""
    health: str | None = None
    """SMART verdict, such as PASSED, OK or UNKNOWN."""
    journals: int | None = None
    """Number of Ceph journals on it."""
    model: str | None = None
    """Product name of the disk."""
    mounted: bool | None = None
    """Whether a file system on it is mounted."""
    osdencrypted: bool | None = None
    """Whether the Ceph OSD on it is encrypted."""
    osdid: int | None = None
    """Number of the Ceph OSD on it; -1 for none."""
    osdid_list: Annotated[list[int] | None, Field(alias="osdid-list")] = None
    """Numbers of all Ceph OSDs on it."""
    parent: str | None = None
    """Disk that this partition is on."""
    rpm: int | None = None
    """Spindle speed; 0 for solid state, -1 if unknown."""
    serial: str | None = None
    """Serial number of the disk."""
    size: int | None = None
    """Capacity, in bytes."""
    type: str | None = None
    """Kind of device, such as hdd, ssd, nvme or partition."""
    used: str | None = None
    """What occupies it, such as LVM, ZFS or partitions; missing if unused."""
    vendor: str | None = None
    """Maker, as the disk reports it."""
    wal: int | None = None
    """Number of Ceph write-ahead logs on it."""
    wearout: Any | None = None
    """Life left in an SSD, in percent, so 100 is new; N/A if unknown."""
    wwn: str | None = None
    """World Wide Name, a globally unique id."""
