# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class FirewallIpset(Model):
    """A row of the result of `cluster.firewall.ipset.get()` and similar calls."""

    comment: str | None = None
    """Free-text note kept with the entry."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    name: str | None = None
    """Name of the IP set."""
