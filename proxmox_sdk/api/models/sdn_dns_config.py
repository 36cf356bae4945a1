# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class SdnDnsConfig(Model):
    """The result of `cluster.sdn.dns(dns).get()` and similar calls."""

    __secrets__ = ("key",)

    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    dns: str | None = None
    """Name of the DNS back end."""
    fingerprint: str | None = None
    """SHA-256 fingerprint by which to trust the server's TLS certificate."""
    key: str | None = None
    """Secret key for the server's API."""
    reversemaskv6: int | None = None
    """Prefix length that names IPv6 reverse zones, in place of the subnet's own."""
    reversev6mask: int | None = None
    """Not used by PowerDNS; set reversemaskv6."""
    ttl: int | None = None
    """Lifetime of the records created, in seconds; 14400 if unset."""
    type: Literal["powerdns"] | str | None = None
    """Product that serves the records."""
    url: str | None = None
    """Base URL of the server's API."""
