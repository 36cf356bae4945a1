"""What a drive slot or a mount point holds, or is asked to hold."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from proxmox_sdk.workflows.guests.info import GuestKind
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.guests.meaning.values import properties

BUSES = ("ide", "sata", "scsi", "virtio")
FIXED_SIZE = ("efidisk0", "tpmstate0")
VOLUME_KEYS = {"vm": "file", "container": "volume"}

_SLOTS = (*BUSES, "efidisk", "tpmstate", "rootfs", "mp", "unused")
_NEW_VOLUME = re.compile(r"(?:[^/:\s]+:)?([0-9]{1,12}(?:\.[0-9]+)?)")
_SIZE = re.compile(r"([0-9]{1,20}(?:\.[0-9]+)?)(?:([KMGT])(?:iB)?)?")


@dataclass(frozen=True)
class Slot:
    """`volume` is a volume's id, a path, `none`, or `storage:GiB` to ask for a new volume."""

    key: str
    volume: str
    options: Mapping[str, str]

    @property
    def storage(self) -> str | None:
        found = re.match(r"([^/:\s]+):", self.volume)
        return found[1] if found else None

    @property
    def is_cloud_init(self) -> bool:
        return re.search(r"(:|[:/]vm-[0-9]+-)cloudinit(\.\w+)?\Z", self.volume) is not None

    @property
    def is_cd(self) -> bool:
        """A drive for ISO images, which a cloud-init drive is not."""
        is_marked = self.options.get("media") == "cdrom" or self.volume in ("none", "cdrom")
        return is_marked and not self.is_cloud_init

    @property
    def is_disk(self) -> bool:
        return not (self.is_cd or self.is_cloud_init)

    @property
    def allocates(self) -> bool:
        return bool(_NEW_VOLUME.fullmatch(self.volume)) or self.volume.endswith(":cloudinit")

    @property
    def is_blank(self) -> bool:
        return self.allocates and "import-from" not in self.options

    @property
    def holds_volume(self) -> bool:
        """Whether it is a volume of the guest's, as an ISO or a path of the node is not."""
        return not self.is_cd and (self.storage is not None or self.allocates)

    @property
    def label(self) -> int | None:
        """The bytes that `size=` states."""
        found = _SIZE.fullmatch(self.options.get("size", ""))
        return int(Decimal(found[1]) * 1024 ** " KMGT".index(found[2] or " ")) if found else None

    @property
    def size(self) -> int | None:
        found = _NEW_VOLUME.fullmatch(self.volume)
        return int(Decimal(found[1]) * 1024**3) if found else self.label

    @property
    def format(self) -> str:
        found = re.search(r"\.(qcow2|vmdk)\Z", self.volume)
        return found[1] if found else self.options.get("format", "raw")


def is_slot(key: str) -> bool:
    return family(key) in _SLOTS


def slot(kind: GuestKind, key: str, text: str | None) -> Slot | None:
    if not (text and is_slot(key)):
        return None
    options = properties(kind, key, text)
    return Slot(key, options.pop(VOLUME_KEYS[kind], ""), options)


def slots(kind: GuestKind, config: Mapping[str, str]) -> list[Slot]:
    return [found for key, text in config.items() if (found := slot(kind, key, text))]
