# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import PropertyString


class QemuIpConfig(PropertyString):
    """The `ipconfig` setting of `nodes(node).qemu.post()`, as keys and values."""

    gw: str | None = None
    """IPv4 default gateway, for a static address."""
    gw6: str | None = None
    """IPv6 default gateway, for a static address."""
    ip: str | None = None
    """IPv4 address with prefix length, or dhcp."""
    ip6: str | None = None
    """IPv6 address with prefix length, dhcp, or auto for SLAAC."""
