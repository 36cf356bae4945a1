"""A guest's drives, and how each kind of storage names their volumes."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from proxmox_sdk.testing.refusals import Refusal
from proxmox_sdk.testing.state.guest import Guest
from proxmox_sdk.testing.state.storage import FILE_BASED, Storage
from proxmox_sdk.testing.state.text import family, properties, property_text, size_text, split_list

DISK_CONTENT = {"qemu": "images", "lxc": "rootdir"}
APPLIANCE_DISK = 128 * 2**20

_DRIVE_FAMILIES = frozenset(
    {"ide", "sata", "scsi", "virtio", "efidisk", "tpmstate", "rootfs", "mp", "unused"}
)


@dataclass(slots=True)
class Drive:
    key: str
    volid: str
    options: dict[str, str]

    @classmethod
    def parse(cls, key: str, text: object) -> "Drive":
        options = properties(text)
        named = [options.pop(name) for name in ("", "file", "volume") if name in options]
        return cls(key, named[0], options)

    def __str__(self) -> str:
        return property_text(self.volid, self.options)

    @property
    def is_cloud_init(self) -> bool:
        return re.search(r"[:-]cloudinit(\.\w+)?$", self.volid) is not None

    @property
    def is_cdrom(self) -> bool:
        return self.options.get("media") == "cdrom"

    @property
    def is_unused(self) -> bool:
        return self.key.startswith("unused")

    @property
    def on_storage(self) -> bool:
        return ":" in self.volid and not self.volid.startswith("/")


def is_drive(key: str) -> bool:
    return family(key) in _DRIVE_FAMILIES


def drives(config: Mapping[str, object]) -> Iterator[Drive]:
    return (Drive.parse(key, value) for key, value in config.items() if is_drive(key))


def boot_disk_size(guest: Guest) -> int:
    """That of a container's root, or of the first disk in a VM's boot order. 0 if it has none."""
    config = guest.config
    order = properties(config.get("boot", "")).get("order", config.get("bootdisk"))
    for key in split_list(order) if guest.is_vm else ["rootfs"]:
        if is_drive(key) and key in config:
            drive = Drive.parse(key, config[key])
            if not drive.is_cdrom:
                return guest.disks.get(drive.volid, 0)
    return 0


def volume_name(guest: Guest, storage: Storage, part: str, format: str | None = None) -> str:
    """The id for `part`, which is `disk-0` or `cloudinit`."""
    name = f"vm-{guest.vmid}-{part}"
    if storage.type in FILE_BASED:
        name = f"{guest.vmid}/{name}.{format or ('qcow2' if guest.is_vm else 'raw')}"
    elif storage.type == "zfspool" and not guest.is_vm:
        name = f"subvol-{guest.vmid}-{part}"
    return f"{storage.name}:{name}"


def allocate(guest: Guest, storage: Storage, drive: Drive, size: int, base: str = "") -> None:
    """Give `drive` a new volume of the guest's, which with `base` is a linked clone of that."""
    shelf = storage.activate(guest.node)
    if shelf.used >= shelf.total or (storage.type == "lvm" and size > shelf.total - shelf.used):
        raise Refusal(f"unable to create image on '{storage.name}': No space left on device")
    format = drive.options.pop("format", None)
    if format not in (None, "raw") and storage.type not in FILE_BASED:
        raise Refusal(f"unsupported format '{format}'")
    if drive.is_cloud_init:
        drive.volid = volume_name(guest, storage, "cloudinit", format)
        drive.options["media"] = "cdrom"
    else:
        here = [volid for volid in guest.disks if volid.startswith(f"{storage.name}:")]
        taken = {found[1] for volid in here if (found := re.search(r"(disk-\d+)[.\w]*$", volid))}
        part = next(f"disk-{n}" for n in itertools.count() if f"disk-{n}" not in taken)
        drive.volid = volume_name(guest, storage, part, format)
        # A thin pool's clones do not depend on their base.
        if base and storage.type != "lvmthin":
            drive.volid = f"{base}/{drive.volid.partition(':')[2]}"
        if not drive.is_unused:
            drive.options["size"] = size_text(size)
    guest.disks[drive.volid] = size


def base_of(volid: str) -> str | None:
    found = re.match(r"([^:]+:(?:\d+/)?base(?:vol)?-[^/]+)/", volid)
    return found[1] if found else None


def make_template(guest: Guest, storages: Mapping[str, Storage]) -> None:
    guest.config["template"] = 1
    for drive in list(drives(guest.config)):
        if drive.volid in guest.disks and not drive.is_cdrom and not drive.is_unused:
            if storages[drive.volid.partition(":")[0]].type == "lvm":
                continue  # Plain LVM has no base volumes.
            size = guest.disks.pop(drive.volid)
            drive.volid = re.sub(r"(?<=[:/])(?:vm|sub(vol))-(?=[^/]+$)", r"base\1-", drive.volid)
            guest.disks[drive.volid] = size
            guest.config[drive.key] = str(drive)
