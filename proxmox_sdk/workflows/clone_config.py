"""What has to change in a fresh clone, whose config is its source's until then."""

import ipaddress
from collections.abc import Mapping
from contextlib import suppress

from proxmox_sdk.workflows.guest_info import GuestInfo
from proxmox_sdk.workflows.new_settings import NewSettings, numbered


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
