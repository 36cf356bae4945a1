"""Which of a guest's local volumes Proxmox VE can take to another node."""

import re
from dataclasses import dataclass

from proxmox_sdk.workflows.guests.disks import GuestVolume
from proxmox_sdk.workflows.guests.info import GuestInfo

_COPIED_FROM = ("dir", "btrfs", "zfspool", "lvmthin", "lvm")
_RAW_ONLY = ("btrfs", "lvm", "lvmthin", "rbd")


@dataclass(frozen=True)
class LocalVolume:
    """A volume that is not on shared storage, and so has to be copied.

    Attributes:
        live: Whether QEMU copies it as the VM runs, which works between any two storages.
        replicated: Whether a replication job keeps it on the target already.
    """

    volid: str
    size: int | None = None
    in_snapshot: bool = False
    live: bool = False
    replicated: bool = False

    @property
    def storage(self) -> str:
        return self.volid.partition(":")[0]

    @property
    def parsed(self) -> GuestVolume:
        return GuestVolume("", self.volid, {})


def obstacle(
    guest: GuestInfo, volume: LocalVolume, source_type: str | None, target_type: str | None
) -> str | None:
    """Why the volume cannot be moved. A type is None where the user does not see the storage."""
    volid = volume.volid
    if base := re.match(r"[^:]+:(?:\d+/)?(base(?:vol)?-\d+-[^/]+)/(?!disk\.raw$)", volid):
        return f"{volid} is linked to {base[1]}: move it to a storage as a full copy first"
    if not volume.parsed.belongs_to(guest.vmid):
        return f"{volid} belongs to guest {volume.parsed.owner}"
    if source_type not in (None, *_COPIED_FROM):
        return f"{volid} is on a storage of type {source_type}, which a migration cannot copy from"
    if volume.in_snapshot and (problem := _with_snapshots(guest, volume, source_type, target_type)):
        return problem
    if volume.live or not (source_type and target_type):
        return None
    if (source_type == "zfspool") != (target_type == "zfspool"):
        return (
            f"{volid} cannot be copied from {source_type} to {target_type} unless a VM runs on it"
        )
    if volid.endswith((".qcow2", ".vmdk")) and target_type in _RAW_ONLY:
        return f"{volid} is not raw, and is converted for {target_type} only if a VM runs on it"
    return None


def _with_snapshots(
    guest: GuestInfo, volume: LocalVolume, source_type: str | None, target_type: str | None
) -> str | None:
    is_qcow2 = guest.kind == "vm" and volume.volid.endswith(".qcow2")
    # Snapshots of qcow2 on LVM are a chain of volumes, which is not copied.
    keeps_them = source_type in (None, "zfspool", "btrfs") or (is_qcow2 and source_type == "dir")
    if not keeps_them:
        return f"{volume.volid} has snapshots, which cannot leave {source_type}: delete them first"
    if guest.kind == "vm" and guest.status != "stopped" and not volume.replicated:
        return (
            f"{volume.volid} has snapshots, which cannot move while {guest} runs: "
            "delete them, or shut it down first"
        )
    if source_type == "btrfs" and target_type not in (None, "btrfs"):
        return f"{volume.volid} has snapshots, which cannot go from btrfs to {target_type}"
    return None
