"""The volumes that a config asks for, and what each kind of storage can do with one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from proxmox_sdk.api.models import NodeStorage
from proxmox_sdk.workflows.inputs import GIB
from proxmox_sdk.workflows.meaning.slots import BUSES
from proxmox_sdk.workflows.new_settings import NewSettings, numbered

FIRMWARE = ("efidisk", "tpmstate")
VOLUMES = (*BUSES, *FIRMWARE, "rootfs", "mp")

_NEW = re.compile(r"(?:([^/:\s]+):)?([0-9]{1,12}(?:\.[0-9]{1,12})?|cloudinit)")
_FOLDERS = ("dir", "nfs", "cifs", "glusterfs")


@dataclass(frozen=True)
class NewVolume:
    """`amount` is as it was written, `size` is in bytes, and `source` is the image to import."""

    key: str
    storage: str | None
    amount: str
    size: int
    source: str | None


def volume_of(parts: Mapping[str, str]) -> str:
    return parts.get("file") or parts.get("volume") or ""


def new_volumes(asked: NewSettings) -> list[NewVolume]:
    found = []
    for key in numbered(asked.values, *VOLUMES):
        parts = asked.parts(key)
        if new := _NEW.fullmatch(volume_of(parts)):
            is_tiny = new[2] == "cloudinit" or key.startswith(FIRMWARE)
            size = 0 if is_tiny else int(float(new[2]) * GIB)
            found.append(NewVolume(key, new[1], new[2], size, parts.get("import-from")))
    return found


def is_folder(storage: NodeStorage) -> bool:
    """Whether its volumes are plain files, so that snapshots and linking take qcow2."""
    return storage.type in _FOLDERS


def offers_qcow2(storage: NodeStorage) -> bool:
    # LVM either has it as its default, or lists it without being set up for it.
    if storage.type == "lvm":
        return False
    offered = storage.format[0] if storage.format else None
    return is_folder(storage) or (isinstance(offered, dict) and bool(offered.get("qcow2")))


def copies_snapshot(storage: NodeStorage, volume: str) -> bool:
    """Whether a VM's volume can be copied as it was at a snapshot."""
    if is_folder(storage) or storage.type == "lvm":
        return volume.endswith(".qcow2")
    return storage.type not in ("zfspool", "zfs")


def can_migrate(source: NodeStorage, target: NodeStorage) -> bool:
    """A stopped guest's volume leaves ZFS only for ZFS, and gets there from nothing else."""
    if not (source.type and target.type):
        return True
    return (source.type == "zfspool") == (target.type == "zfspool")
