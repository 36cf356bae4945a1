# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class SdnMacVrfEntry(Model):
    """A row of the result of `nodes(node).sdn.vnets(vnet).mac_vrf.get()`."""

    ip: str | None = None
    """IP address that was learned."""
    mac: str | None = None
    """MAC address that goes with it."""
    nexthop: str | None = None
    """Tunnel end behind which the address lives."""
