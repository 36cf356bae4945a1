"""What a backup holds, and what restoring it does to a guest's volumes."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from proxmox_sdk.workflows.guests.disks import (
    GuestVolume,
    attached_among,
    is_true,
    options_of,
    settings_in,
    volumes_in,
)
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.guests.own_addresses import reachable_addresses

_MIB = 1024**2


@dataclass(frozen=True)
class SavedGuest:
    """The config inside a backup. `held` are the volumes whose data it has."""

    kind: GuestKind
    settings: Mapping[str, str]
    volumes: Sequence[GuestVolume]
    held: Sequence[GuestVolume]

    @classmethod
    def parse(cls, kind: GuestKind, text: str) -> Self:
        settings = settings_in(text)
        volumes = [each for each in volumes_in(settings) if not each.is_unused]
        if kind == "vm":
            mapped = set(re.findall(r"(?m)^#qmdump#map:([^:\s]+):", text))
            held = [each for each in volumes if each.key in mapped]
        else:
            held = [each for each in volumes if each.is_backed_up(settings)]
        return cls(kind, settings, volumes, held)

    @property
    def name(self) -> str | None:
        return self.settings.get("name" if self.kind == "vm" else "hostname")

    @property
    def is_template(self) -> bool:
        return is_true(self.settings.get("template"))

    @property
    def is_unprivileged(self) -> bool:
        return is_true(self.settings.get("unprivileged"))

    @property
    def allocated(self) -> list[GuestVolume]:
        """The volumes that a restore makes. A container's are all made, with data or empty."""
        if self.kind == "vm":
            return [each for each in self.volumes if each in self.held or each.is_cloud_init]
        return [each for each in self.volumes if each.storage]

    @property
    def left_out(self) -> list[GuestVolume]:
        """The volumes that the guest had and the backup has no data of."""
        missing = (each for each in self.volumes if each not in self.held)
        return [each for each in missing if not (each.is_cloud_init or each in self.bind_mounts)]

    @property
    def bind_mounts(self) -> list[GuestVolume]:
        return [each for each in self.volumes if self.kind == "container" and not each.storage]

    @property
    def for_root_only(self) -> list[str]:
        """The keys that keep anybody but root@pam, its tokens included, from restoring it."""
        devices = [
            key
            for key, value in self.settings.items()
            if re.fullmatch(r"(usb|hostpci)\d+", key)
            and options_of(value, "host").get("host", "spice").lower() != "spice"
        ]
        return [*(each.key for each in self.bind_mounts), *devices]

    @property
    def mappings(self) -> list[str]:
        """The ACL paths of the mapped devices and folders."""
        kinds = {"usb": "usb", "hostpci": "pci", "virtiofs": "dir"}
        paths = []
        for key, value in self.settings.items():
            if kind := kinds.get(key.rstrip("0123456789")):
                options = options_of(value, "dirid" if kind == "dir" else "host")
                name = options.get("mapping") or options.get("dirid")
                paths += [f"/mapping/{kind}/{name}"] if name else []
        return paths

    @property
    def cards(self) -> list[str]:
        return [value for key, value in self.settings.items() if re.fullmatch(r"net\d+", key)]

    @property
    def uses_a_bridge(self) -> bool:
        return any("bridge" in options_of(card) for card in self.cards)

    @property
    def static_addresses(self) -> list[str]:
        told = (value for key, value in self.settings.items() if re.fullmatch(r"ipconfig\d+", key))
        options = map(options_of, (*self.cards, *told))
        return reachable_addresses(each.get(key) for each in options for key in ("ip", "ip6"))


def names_to_erase(erase: str | Sequence[str]) -> list[str]:
    text = erase if isinstance(erase, str) else ",".join(erase)
    return list(dict.fromkeys(words(text)))


def is_named(volume: GuestVolume, names: Collection[str]) -> bool:
    return any(name == volume.volid or name.lower() == volume.key for name in names)


def erased(
    guest: GuestInfo, present: Sequence[GuestVolume], saved: SavedGuest | None
) -> list[GuestVolume]:
    """The volumes that the restore may erase, also those that it makes anew."""
    own = [each for each in present if each.belongs_to(guest.vmid)]
    if guest.kind == "container":
        return own
    slots = {each.key for each in (saved.allocated if saved else own) if not each.is_unused}
    return [each for each in own if each.key in slots]


def erased_for_good(
    guest: GuestInfo, present: Sequence[GuestVolume], saved: SavedGuest | None
) -> list[GuestVolume]:
    """The volumes that the restore erases and does not bring back. Unsure counts as lost."""
    own = [each for each in present if each.belongs_to(guest.vmid) and not each.is_cloud_init]
    if guest.kind == "container":
        held = saved.held if saved else ()
        return [each for each in own if each.key != "rootfs" and not _mount_in(each, held)]
    attached = [each for each in own if not each.is_unused]
    if saved is None:
        return [each for each in attached if not is_true(each.options.get("backup", "1"))]
    return [each for each in attached if _took_the_place_of_a_held_disk(each, present, saved)]


def _mount_in(volume: GuestVolume, held: Sequence[GuestVolume]) -> GuestVolume | None:
    """A mount is known by its path: keys and volume names are used again."""

    def path(mount: GuestVolume) -> str | None:
        return "" if mount.key == "rootfs" else mount.options.get("mp", "").strip("/") or None

    return next((each for each in held if path(volume) == path(each) is not None), None)


def _took_the_place_of_a_held_disk(
    disk: GuestVolume, present: Sequence[GuestVolume], saved: SavedGuest
) -> bool:
    """A VM loses whatever is in the slot of a disk that is restored."""
    old = next((each for each in saved.held if each.key == disk.key), None)
    if old is None:
        return False
    if disk.volid == old.volid:
        return False
    if not is_true(disk.options.get("backup", "1")):
        return not any(each.volid == disk.volid for each in saved.held)
    if any(each.volid == disk.volid for each in saved.volumes):
        return any(each.volid == disk.volid for each in saved.left_out)
    original = next((each for each in present if each.volid == old.volid), None)
    # An earlier restore hands the names out anew, among the slots that it fills.
    if original is None or (disk.size == old.size and _are_renamed(present, saved)):
        return False
    # A move to another storage leaves its source behind, as an unused disk.
    return not (original.is_unused and disk.storage != old.storage and disk.size == old.size)


def _are_renamed(present: Sequence[GuestVolume], saved: SavedGuest) -> bool:
    """Whether each of the saved disks' names that is in use is on a disk like a saved one."""
    names, shapes = {v.volid for v in saved.held}, {(v.key, v.size) for v in saved.held}
    return all((each.key, each.size) in shapes for each in present if each.volid in names)


def detached(
    guest: GuestInfo, present: Sequence[GuestVolume], saved: SavedGuest
) -> list[GuestVolume]:
    """What keeps its data, but is no longer attached afterwards."""
    attached = attached_among(present)
    if guest.kind == "container":
        again = {each.volid for each in saved.bind_mounts}
        return [v for v in attached if not v.belongs_to(guest.vmid) and v.volid not in again]
    slots = {each.key for each in saved.held}
    return [v for v in attached if v.key not in slots or not v.belongs_to(guest.vmid)]


def homes(saved: SavedGuest, present: Sequence[GuestVolume]) -> dict[str, str | None]:
    """Each volume's storage: where the guest has it now, or else where it was."""
    by_key = {each.key: each for each in present}

    def home(volume: GuestVolume) -> str | None:
        now = _mount_in(volume, present) if saved.kind == "container" else by_key.get(volume.key)
        return (now and now.storage) or volume.storage

    return {each.key: home(each) for each in saved.allocated}


def as_new_mount(volume: GuestVolume, storage: str) -> str:
    """The setting that makes a volume like this one. Proxmox VE takes GiB, and allocates MiB."""
    gib = Decimal(-(-(volume.size or 0) // _MIB)) / 1024
    rest = (f"{key}={value}" for key, value in volume.options.items() if key != "size")
    return ",".join((f"{storage}:{gib:f}", *rest))
