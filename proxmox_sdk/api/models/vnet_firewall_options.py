# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class VnetFirewallOptions(Model):
    """The result of `cluster.sdn.vnets(vnet).firewall.options.get()`."""

    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    enable: bool | None = None
    """Filter the traffic that crosses this VNet."""
    log_level_forward: (
        Literal["emerg", "alert", "crit", "err", "warning", "notice", "info", "debug", "nolog"]
        | str
        | None
    ) = None
    """Level at which forwarded packets stopped by the default policy are logged."""
    policy_forward: Literal["ACCEPT", "DROP"] | str | None = None
    """Verdict for forwarded traffic that no rule matches; nftables firewall only."""
