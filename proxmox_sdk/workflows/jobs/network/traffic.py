"""What a firewall rule matches, compared with the traffic to a port. Nothing here reads."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from proxmox_sdk.core.errors import (
    InvalidRequestError,
)
from proxmox_sdk.workflows.guests.disks import listed
from proxmox_sdk.workflows.guests.meaning.values import words
from proxmox_sdk.workflows.jobs.network.services import ports_of

if TYPE_CHECKING:
    from proxmox_sdk.api.models import FirewallRule

Spans = list[tuple[int, int]]

_PROTOCOL_NUMBERS = {"6": "tcp", "17": "udp"}
_ALL_PORTS = [(0, 65535)]
# IPv6 addresses are counted on from the last IPv4 one, so that one span holds both.
_IPV6 = 2**32
_EVERYWHERE = [(0, _IPV6 + 2**128 - 1)]


@dataclass(frozen=True)
class Traffic:
    """What comes in to a port. `dport` and `source` are as a rule spells them."""

    protocol: str
    dport: str
    source: str | None

    def __str__(self) -> str:
        origin = f" from {self.source}" if self.source else ""
        return f"port {self.dport.replace(':', '-')}/{self.protocol}{origin}"

    @property
    def arguments(self) -> dict[str, str]:
        """Those of a job for exactly this traffic."""
        return {"port": self.dport, "protocol": self.protocol, "source": self.source or "any"}

    def meets(self, rule: FirewallRule) -> bool:
        """Whether the rule may match some of it."""
        ports, own = self._ports_in(rule), _addresses(self.source)
        sources = _addresses(rule.source)
        return (ports is None or _overlap(ports, self._ports)) and (
            own is None or sources is None or _overlap(own, sources)
        )

    def is_within(self, rule: FirewallRule) -> bool:
        """Whether the rule is sure to match all of it."""
        own, sources = _addresses(self.source), _addresses(rule.source)
        has_source = _holds(sources, own) if own and sources else sources == _EVERYWHERE
        # A rule that keeps all of IPv4 out leaves a port as good as closed.
        shuts_ipv4 = rule.action != "ACCEPT" and not self.source and sources == [(0, _IPV6 - 1)]
        return (
            _holds(self._ports_in(rule) or [], self._ports)
            and (has_source or shuts_ipv4 or self._has_source_of(rule))
            and not (rule.dest or rule.sport or rule.iface)
        )

    def has_port_of(self, rule: FirewallRule) -> bool:
        """Whether the rule accepts this port and no other, from whomever."""
        is_single = not rule.macro or len(ports_of(rule.macro) or ()) == 1
        is_accept = (rule.type, rule.action) == ("in", "ACCEPT")
        return is_accept and is_single and self._ports_in(rule) == self._ports

    def equals(self, rule: FirewallRule) -> bool:
        return self.has_port_of(rule) and self._has_source_of(rule) and self.is_within(rule)

    @property
    def _ports(self) -> Spans:
        return _ports(self.dport, self.protocol) or []

    def _has_source_of(self, rule: FirewallRule) -> bool:
        if own := _addresses(self.source):
            return own == _addresses(rule.source)
        return (self.source or "").lower() == (rule.source or "").lower()

    def _ports_in(self, rule: FirewallRule) -> Spans | None:
        """The rule's ports of this protocol, or None if they are not known."""
        if rule.macro:
            known = ports_of(rule.macro)
            if known is None:
                return None
            return _ports(known[self.protocol], self.protocol) if self.protocol in known else []
        protocol = (rule.proto or self.protocol).lower()
        if _PROTOCOL_NUMBERS.get(protocol, protocol) != self.protocol:
            return []
        return _ports(rule.dport, self.protocol) if rule.dport else _ALL_PORTS


def traffic_to(port: int | str, protocol: str | None, source: str | None) -> Traffic:
    """From what people type: `443`, `53/udp`, `8000-8100` or `https`."""
    text, _, suffix = re.sub(r"""[\s"']""", "", str(port).lower()).partition("/")
    named = {each for each in (suffix, (protocol or "").strip().lower()) if each} or {"tcp"}
    if len(named) > 1 or not named <= {"tcp", "udp"}:
        raise InvalidRequestError(f"the protocol is tcp or udp, not {listed(sorted(named))[:80]}")
    chosen = named.pop()
    spans = _ports(re.sub(r"(?<=[0-9])-(?=[0-9])", ":", text), chosen)
    if not spans or not all(1 <= low <= high <= 65535 for low, high in spans):
        raise InvalidRequestError(
            f"a port is from 1 to 65535, or a range such as 8000-8100, not {str(port)[:80]!r}"
        )
    dport = ",".join(str(low) if low == high else f"{low}:{high}" for low, high in spans)
    return Traffic(chosen, dport, None if source is None else _source(source))


def _source(typed: str) -> str | None:
    text = ",".join(words(re.sub(r"\s+-\s+", "-", typed.strip().strip("\"'"))))
    if text.lower() == "any":
        return None
    if not (_addresses(text) if text else None) and not re.fullmatch(
        r"(?a)\+?(\w+/)?[A-Za-z][\w-]+", text
    ):
        raise InvalidRequestError(
            "source is an address, a network such as 192.0.2.0/24, an alias, +ipset or any, "
            f"not {typed[:80]!r}"
        )
    if not re.fullmatch(r"[^,-]+/[0-9]+", text) or not _addresses(text):
        return text
    return str(ipaddress.ip_network(text, strict=False))  # The server refuses host bits.


def _ports(text: str, protocol: str) -> Spans | None:
    spans: Spans = []
    for item in text.split(","):
        if found := re.fullmatch(r"([0-9]{1,5})(?::([0-9]{1,5}))?", item):
            spans.append((int(found[1]), int(found[2] or found[1])))
        elif (port := (ports_of(item) or {}).get(protocol, "")).isdecimal():
            spans.append((int(port), int(port)))
        else:
            return None
    return _joined(spans)


def _addresses(text: str | None) -> Spans | None:
    """None for an alias or an IP set, whose addresses are not known here."""
    if not text:
        return _EVERYWHERE
    spans = []
    for item in text.split(","):
        try:
            ends = [ipaddress.ip_network(each, strict=False) for each in item.split("-", 1)]
        except ValueError:
            return None
        start = _IPV6 if ends[0].version == 6 else 0
        spans.append((start + int(ends[0][0]), start + int(ends[-1][-1])))
    return _joined(spans)


def _joined(spans: Spans) -> Spans:
    joined: Spans = []
    for low, high in sorted(spans):
        if joined and low <= min(high, joined[-1][1] + 1):
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return joined


def _holds(outer: Spans, inner: Spans) -> bool:
    return all(any(start <= low and high <= end for start, end in outer) for low, high in inner)


def _overlap(one: Spans, other: Spans) -> bool:
    return any(start <= high and low <= end for start, end in one for low, high in other)
