"""Files on a storage: ISOs, container images, files to import and backups."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.plain_data import PlainData

FileContent = Literal["iso", "vztmpl", "import"]

_SUFFIXES: dict[FileContent, str] = {
    "iso": r"\.(iso|img)$",
    "vztmpl": r"\.tar(\.(gz|xz|zst|bz2))?$",
    "import": r"\.(ova|qcow2|raw|vmdk)$",
}
_BACKUP = re.compile(r"[^:/]+:backup/(?:vzdump-(qemu|lxc|openvz)-|(vm|ct)/)(?:([0-9]{1,9})[-/])?")


@dataclass(frozen=True)
class Volume(PlainData):
    """A file on a storage, as `node` sees it.

    Attributes:
        volid: Its volume id.
        node: A node that has it.
        size: In bytes.
        created: When it was made, in seconds since the epoch.
        notes: A backup's notes.
    """

    volid: str
    node: str
    size: int | None = None
    created: int | None = None
    notes: str | None = None

    def __str__(self) -> str:
        return self.volid

    @property
    def storage(self) -> str:
        """The storage that holds it."""
        return self.volid.partition(":")[0]

    @property
    def filename(self) -> str:
        """Its name without storage and folder."""
        return self.volid.rpartition("/")[2]


@dataclass(frozen=True)
class Templates(PlainData):
    """What a guest can be made from.

    Attributes:
        guests: The templates.
        isos: The ISOs.
        container_images: The images for containers.
        unavailable: The places that could not be read, and why.
        imports: The disk images and OVAs.
        import_advice: How to let a storage hold those, if none can.
    """

    guests: tuple[GuestInfo, ...]
    isos: tuple[Volume, ...]
    container_images: tuple[Volume, ...]
    unavailable: Mapping[str, str] = field(default_factory=dict)
    imports: tuple[Volume, ...] = ()
    import_advice: str | None = None


def named(volumes: Sequence[Volume], text: str) -> list[Volume]:
    """The volumes with this id or file name or, failing that, whose name starts with it."""
    start = text.strip().casefold()
    exact = [each for each in volumes if start in (each.volid.casefold(), each.filename.casefold())]
    return exact or [each for each in volumes if each.filename.casefold().startswith(start)]


def stored_name(name: str) -> str:
    """The name under which Proxmox VE keeps a file: no folder, and only plain characters."""
    plain = re.sub(r"[^A-Za-z0-9_.-]", "_", re.split(r"[/\\]", name.strip())[-1])
    # It takes these endings in small letters only.
    return re.sub(f"(?i){_SUFFIXES['import']}", lambda ending: ending[0].lower(), plain)


def content_of(name: str) -> FileContent | None:
    kinds = (kind for kind, suffix in _SUFFIXES.items() if re.search(suffix, name, re.IGNORECASE))
    return next(kinds, None)


def backup_origin(volid: str) -> tuple[GuestKind, int | None]:
    """The kind and id of the guest that a backup was made of."""
    match = _BACKUP.match(volid)
    if not match:
        raise InvalidRequestError(
            f"{volid!r} is not a backup's volume id, such as "
            "'local:backup/vzdump-qemu-100-2025_01_31-02_00_00.vma.zst'"
        )
    return _kind(match), int(match[3]) if match[3] else None


def is_of_other_kind(backup: Volume, kind: GuestKind) -> bool:
    """Backups are listed by id alone, and a VM's id may once have been a container's."""
    match = _BACKUP.match(backup.volid)
    return match is not None and _kind(match) != kind


def _kind(backup: re.Match[str]) -> GuestKind:
    return "vm" if (backup[1] or backup[2]) in ("qemu", "vm") else "container"
