# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class FirewallRule(Model):
    """The result of `cluster.firewall.rules(pos).get()` and similar calls."""

    action: str | None = None
    """Verdict ACCEPT, DROP or REJECT (not for forward); in a rule of type group, a name from
    `cluster.firewall.groups.get()`.
    """
    comment: str | None = None
    """Free-text note kept with the entry."""
    dest: str | None = None
    """Destinations to match: an address, network, range (a-b), comma-separated list, alias or
    +ipset.
    """
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    dport: str | None = None
    """Destination ports to match: numbers, service names or ranges (8000:8010), comma-separated.
    Needs proto.
    """
    enable: int | None = None
    """1 if the rule is active."""
    errors: dict[str, str] | None = None
    """Problems found in the rule, by setting; such a rule is not enforced."""
    icmp_type: Annotated[str | None, Field(alias="icmp-type")] = None
    """Kind of ICMP message to match, such as echo-request; needs an ICMP proto."""
    iface: str | None = None
    """Interface that the rule is limited to: a card such as net0 for a guest, otherwise one of
    the node's.
    """
    ipversion: int | None = None
    """IP version the rule is limited to, worked out from what it matches."""
    log: (
        Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | str
        | None
    ) = None
    """Level at which packets that match the rule are logged; nolog logs none."""
    macro: str | None = None
    """Ready-made service match, such as SSH; see `cluster.firewall.macros.get()`."""
    pos: int | None = None
    """Position of the rule in its list, counted from 0."""
    proto: str | None = None
    """Protocol to match, by name (tcp, udp, icmp) or number."""
    source: str | None = None
    """Senders to match: an address, network, range (a-b), comma-separated list, alias or +ipset."""
    sport: str | None = None
    """Source ports to match: numbers, service names or ranges (8000:8010), comma-separated.
    Needs proto.
    """
    type: str | None = None
    """Direction of the traffic, or group where the rule inserts a security group."""
