# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class FirewallReference(Model):
    """A row of the result of `cluster.firewall.refs.get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    name: str | None = None
    """Name of the alias or IP set."""
    ref: str | None = None
    """The name as a rule spells it, with a leading + for an IP set."""
    scope: str | None = None
    """Where it is defined: dc (cluster-wide), guest or sdn."""
    type: Literal["alias", "ipset"] | str | None = None
    """Whether it is an alias or an IP set."""
