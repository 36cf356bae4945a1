"""An IP address, a network or a MAC address as people type it, and what matches it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_interface, ip_network
from typing import Self

from proxmox_sdk.core.errors import InvalidRequestError

_MAC = r"[0-9a-f]{2}([:-][0-9a-f]{2}){5}|[0-9a-f]{4}([.-][0-9a-f]{4}){2}|[0-9a-f]{12}"
_EXAMPLES = "Write it like 192.0.2.7, 192.0.2.0/24, 2001:db8::7 or BC:24:11:00:00:01."


@dataclass(frozen=True)
class SoughtAddress:
    """One address is a network of one."""

    network: IPv4Network | IPv6Network | None = None
    mac: str | None = None

    @classmethod
    def parse(cls, typed: object) -> Self:
        text = str(typed).strip().strip("'\"").strip().lower()
        if re.fullmatch(_MAC, text):
            return cls(mac=":".join(re.findall("..", re.sub("[:.-]", "", text))))
        network = _network(text)
        if network is None:
            raise InvalidRequestError(
                f"{text[:100]!r} is no IP address, network or MAC address", advice=_EXAMPLES
            )
        if network.is_loopback or network.is_link_local:
            raise InvalidRequestError(
                f"{text} is a loopback or link-local address, and those are not searched",
                advice="Search by the MAC address instead.",
            )
        return cls(network)

    def among(self, macs: Iterable[str], addresses: Iterable[str]) -> list[str]:
        if self.network is None:
            return [each.upper() for each in macs if each.lower() == self.mac]
        return [each for each in addresses if ip_address(each) in self.network]


def _network(text: str) -> IPv4Network | IPv6Network | None:
    text = re.sub(r"^\w+://([^/]*).*", r"\1", text).rstrip("/")
    if with_port := re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text):
        text = with_port[1] or with_port[2]
    if start := re.fullmatch(r"((?:\d+\.){1,3})(?:[*x](?:\.[*x])*)?", text):
        given = start[1].count(".")
        text = f"{start[1]}{'.'.join('0' * (4 - given))}/{8 * given}"
    with suppress(ValueError):
        # 192.0.2.7/24 is how a config or `ip address` writes one address.
        card = ip_interface(text)
        return card.network if card.ip == card.network.network_address else ip_network(card.ip)
    return None
