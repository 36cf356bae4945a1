"""The volumes that a config names, and which of them a backup takes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from proxmox_sdk.catalog.risk import pairs_of
from proxmox_sdk.workflows.guests.config import GuestConfig, wire_text
from proxmox_sdk.workflows.guests.meaning.slots import Slot, is_slot, slot
from proxmox_sdk.workflows.guests.meaning.stored import family

_OWNER = re.compile(r"[:/](?:vm|base|subvol|basevol)-(\d+)-[^/]*(?:/disk\.raw)?$|:(\d+)/[^/]+$")


@dataclass(frozen=True)
class GuestVolume(Slot):
    """A disk or mount point that exists. For a device or a bind mount, `volid` is a path."""

    def __str__(self) -> str:
        facts = (self.options.get("mp"), self.options.get("size"), self.volid)
        return f"{self.key} ({', '.join(filter(None, facts))})"

    @property
    def volid(self) -> str:
        return self.volume

    @property
    def is_unused(self) -> bool:
        return self.key.startswith("unused")

    @property
    def is_base(self) -> bool:
        return re.search(r"[:/]base(vol)?-[^/]*(/disk\.raw)?$", self.volid) is not None

    @property
    def owner(self) -> int | None:
        """The guest that the volume is named after."""
        found = _OWNER.search(self.volid)
        return int(found[1] or found[2]) if found else None

    def belongs_to(self, vmid: int) -> bool:
        """Proxmox VE erases and migrates only a guest's own volumes."""
        return self.storage is not None and self.owner in (None, vmid)

    def is_backed_up(self, settings: Mapping[str, str]) -> bool:
        flag = self.options.get("backup")
        is_on = None if flag is None else is_true(flag)
        if self.is_unused or self.is_cloud_init:
            return False
        if self.key.startswith("mp"):
            return bool(is_on and self.storage)
        if self.key.startswith("efidisk") and settings.get("bios") != "ovmf":
            return False
        return is_on is not False


def is_true(text: str | None) -> bool:
    return (text or "").lower() in ("1", "on", "yes", "true")


def settings_of(config: GuestConfig) -> dict[str, str]:
    return wire_text(config.to_dict())


def settings_in(text: str) -> dict[str, str]:
    """Those of a config file. A section, such as a snapshot's, follows the guest's own keys."""
    own = re.split(r"(?m)^\[", text, maxsplit=1)[0]
    return {key: value.strip() for key, value in re.findall(r"(?m)^([a-z][\w.-]*):(.*)$", own)}


def options_of(text: str, bare: str = "") -> dict[str, str]:
    """The parts of a property string. A value without a key goes under `bare`."""
    return {key or bare: value for key, value in pairs_of(text)}


def volumes_in(settings: Mapping[str, str]) -> list[GuestVolume]:
    """Every disk and mount point, with the cloud-init drive and without CD drives."""
    found = (
        slot("container" if key.startswith(("rootfs", "mp")) else "vm", key, settings[key])
        for key in sorted(filter(is_slot, settings), key=_in_order)
    )
    return [GuestVolume(v.key, v.volume, v.options) for v in found if v and not v.is_cd]


def attached_among(volumes: Iterable[GuestVolume]) -> list[GuestVolume]:
    """Those that hold the guest's data now, as a snapshot or a backup sees them."""
    return [each for each in volumes if not (each.is_unused or each.is_cloud_init)]


def _in_order(key: str) -> tuple[object, ...]:
    return key != "rootfs", family(key), int(key.removeprefix(family(key)) or 0)


def listed(things: Iterable[object]) -> str:
    """All of them, as what is lost has to be named in full."""
    return ", ".join(map(str, things))
