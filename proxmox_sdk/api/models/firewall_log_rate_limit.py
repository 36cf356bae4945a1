# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class FirewallLogRateLimit(PropertyString):
    """The `log_ratelimit` setting of `cluster.firewall.options.put()`, as keys and values."""

    __grammar__ = Grammar(default_key="enable")

    burst: int | None = None
    """Packets that may be logged at once before the rate applies."""
    enable: bool | None = None
    """Whether the cap is in force."""
    rate: str | None = None
    """Sustained number of log entries per unit of time, such as 1/second or 30/minute."""
