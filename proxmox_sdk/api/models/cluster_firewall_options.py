# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model

from .firewall_log_rate_limit import FirewallLogRateLimit


class ClusterFirewallOptions(Model):
    """The result of `cluster.firewall.options.get()`."""

    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    ebtables: bool | None = None
    """Also filter at the Ethernet layer, with ebtables, on every node."""
    enable: int | None = None
    """Main switch for all nodes and guests: 1 on, 0 off. A higher value turns it on for only 60
    seconds, as a guard against lock-out.
    """
    log_ratelimit: FirewallLogRateLimit | None = None
    """Cap on how fast packets are written to the firewall log."""
    policy_forward: Literal["ACCEPT", "DROP"] | str | None = None
    """Verdict for forwarded traffic that no rule matches; nftables firewall only."""
    policy_in: Literal["ACCEPT", "REJECT", "DROP"] | str | None = None
    """Verdict for traffic to a node that no rule matches; DROP if unset."""
    policy_out: Literal["ACCEPT", "REJECT", "DROP"] | str | None = None
    """Verdict for traffic from a node that no rule matches; ACCEPT if unset."""
