# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class NodeDns(Model):
    """The result of `nodes(node).dns.get()`."""

    dns1: str | None = None
    """Address of the DNS server to ask first."""
    dns2: str | None = None
    """Address of the DNS server to ask second."""
    dns3: str | None = None
    """Address of the DNS server to ask third."""
    search: str | None = None
    """Domain that is appended to short host names."""
