# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class GuestFirewallOptions(Model):
    """The result of `nodes(node).qemu(vmid).firewall.options.get()` and similar calls."""

    dhcp: bool | None = None
    """Let the guest's DHCP client traffic through without a rule; on if unset."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    enable: bool | None = None
    """Filter the guest's traffic, on the cards that have firewall=1."""
    ipfilter: bool | None = None
    """Drop packets sent from addresses outside each card's ipfilter-netN IP set; link-local
    addresses and a container's configured ones are implied.
    """
    log_level_in: (
        Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | str
        | None
    ) = None
    """Level at which incoming packets stopped by the default policy are logged."""
    log_level_out: (
        Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | str
        | None
    ) = None
    """Level at which outgoing packets stopped by the default policy are logged."""
    macfilter: bool | None = None
    """Drop frames that the guest sends from any MAC address but its card's."""
    ndp: bool | None = None
    """Let IPv6 neighbour discovery through without a rule."""
    policy_in: Literal["ACCEPT", "REJECT", "DROP"] | str | None = None
    """Verdict for traffic to the guest that no rule matches; DROP if unset."""
    policy_out: Literal["ACCEPT", "REJECT", "DROP"] | str | None = None
    """Verdict for traffic from the guest that no rule matches; ACCEPT if unset."""
    radv: bool | None = None
    """Let the guest announce itself as an IPv6 router."""
