"""What has to change in a fresh clone, whose config is its source's until then."""

import ipaddress
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from proxmox_sdk.core.errors import InvalidRequestError
from proxmox_sdk.workflows.engine.late_values import with_own
from proxmox_sdk.workflows.guests.config import shown
from proxmox_sdk.workflows.guests.config_keys import lowered
from proxmox_sdk.workflows.guests.info import GuestInfo, GuestKind
from proxmox_sdk.workflows.guests.meaning.slots import slot, slots
from proxmox_sdk.workflows.guests.meaning.stored import family
from proxmox_sdk.workflows.new_guests.requested_settings import NewSettings, numbered

# What a config shows when it is read, and a clone either gets anew or does not get.
_NOT_COPIED = (
    *("digest", "hostname", "lock", "name", "parent", "runningcpu", "runningmachine"),
    *("running-nets-host-mtu", "snapstate", "snaptime", "template", "unused", "vmstate"),
)


def edited(config: Mapping[str, Any] | None, source: Mapping[str, str]) -> dict[str, Any]:
    """`config`, without what was read from the source and cannot be sent, such as a mask."""
    as_read = shown(source)
    return {
        key: value
        for key, value in lowered(config).items()
        if value != as_read.get(key)
        or (value == source[key] and family(key) not in (*_NOT_COPIED, "cipassword", "lxc", "meta"))
    }


def expected(
    kind: GuestKind, source: Mapping[str, str], vmid: int, homes: Mapping[str, str]
) -> dict[str, str]:
    """A fresh clone's config. `homes` has the storage of each drive that is copied.

    The volumes' names are a guess, and the MAC addresses and UUID still the source's.
    """
    config = {key: text for key, text in source.items() if family(key) not in _NOT_COPIED}
    for number, drive in enumerate(each for each in slots(kind, config) if each.key in homes):
        name = "cloudinit" if drive.is_cloud_init else f"disk-{number}"
        ending = "" if drive.format == "raw" else f".{drive.format}"
        volume = f"{homes[drive.key]}:vm-{vmid}-{name}{ending}"
        config[drive.key] = with_own(kind, drive.key, config[drive.key], volume)
    return config


def point_at_copies(
    kind: GuestKind, asked: NewSettings, source: Mapping[str, str], clone: Mapping[str, str]
) -> None:
    """Take a volume of the source's, or a size alone, to mean the clone's copy in that slot."""
    owners = {each.volume: each.key for each in slots(kind, source) if each.holds_volume}
    for drive in slots(kind, asked.values):
        copy = slot(kind, key := owners.get(drive.volume, drive.key), clone.get(key))
        if drive.volume in owners and copy is None:
            raise InvalidRequestError(f"{drive.volume} is the source's, and a clone gets no copy")
        if copy and drive.volume in owners:
            volume = copy.volume
        elif copy and copy.holds_volume and drive.allocates and not drive.storage:
            volume = f"{copy.storage}:{drive.volume}"
        else:
            continue
        asked.values[drive.key] = with_own(kind, drive.key, asked.values[drive.key], volume)


def state_address(
    asked: NewSettings, source: NewSettings, key: str, address: Mapping[str, str]
) -> None:
    """Put `ip` and `gateway` in `key`, and keep the rest of what the source has there."""
    if address and key not in asked:
        ip, gw = ("ip6", "gw6") if "ip6" in address else ("ip", "gw")
        kept = source.parts(key)
        if not _reaches(address[ip], kept.get(gw)):
            kept.pop(gw, None)
        asked.update(key, kept | dict(address))
    asked.state_parts("ip", key, address)


def _reaches(address: str, gateway: str | None) -> bool:
    with suppress(ValueError):
        router = ipaddress.ip_address(gateway or "")
        return router in ipaddress.ip_interface(address).network or router.is_link_local
    return False


def shared_addresses(source: NewSettings, clone: NewSettings) -> list[str]:
    """The fixed addresses that both guests will use on one network."""
    return sorted(address for address, *_ in _fixed_addresses(source) & _fixed_addresses(clone))


def _fixed_addresses(guest: NewSettings) -> set[tuple[str, str | None, str | None]]:
    found = set()
    for key in numbered(guest.values, "net"):
        card = guest.parts(key) | guest.parts(key.replace("net", "ipconfig"))
        for address in (card.get("ip", ""), card.get("ip6", "")):
            if "/" in address and card.get("link_down") != "1":
                found.add((address.partition("/")[0], card.get("bridge"), card.get("tag")))
    return found


def surprises(guest: GuestInfo, source: NewSettings, asked: NewSettings) -> list[str]:
    """What a clone takes over from its source, or does not, that one would not expect."""
    said = []
    if unused := numbered(source.values, "unused"):
        said.append(f"the clone gets no copy of {', '.join(unused)} of {guest}")
    inherited = {key for key, text in source.values.items() if text == "1" and key not in asked}
    if "protection" in inherited:
        said.append(f"the clone is protected from deletion, as {guest} is")
    if "onboot" in inherited and not guest.template:
        said.append(f"the clone starts when its node boots, as {guest} does")
    return said
