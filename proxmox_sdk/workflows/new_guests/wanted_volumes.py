"""The volumes that a config asks for, and what each kind of storage can do with one."""

from dataclasses import dataclass

from proxmox_sdk.api.models import NodeStorage
from proxmox_sdk.workflows.guests.meaning.slots import FIXED_SIZE, slots
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings

# Asks for a cloud-init drive on the job's storage.
CLOUD_INIT = "cloudinit"

_FOLDERS = ("dir", "nfs", "cifs", "glusterfs")


@dataclass(frozen=True)
class NewVolume:
    """`amount` is as it was written, `size` is in bytes, and `source` is the image to import."""

    key: str
    storage: str | None
    amount: str
    size: int
    source: str | None


def new_volumes(asked: NewSettings) -> list[NewVolume]:
    return [
        NewVolume(
            each.key,
            each.storage,
            each.volume.rpartition(":")[2],
            0 if each.key in FIXED_SIZE else each.size or 0,
            each.options.get("import-from"),
        )
        for each in slots(asked.kind, asked.values)
        if (each.allocates or each.volume == CLOUD_INIT) and not each.key.startswith("unused")
    ]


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
