# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class LxcNet(PropertyString):
    """The `net` setting of `nodes(node).lxc.post()`, as keys and values."""

    __grammar__ = Grammar(required=("name",))

    bridge: str | None = None
    """Bridge or SDN VNet that the interface plugs into; see `nodes(node).network.get()`."""
    firewall: bool | None = None
    """Apply the container's firewall rules to this interface."""
    gw: str | None = None
    """IPv4 default gateway, for a static address."""
    gw6: str | None = None
    """IPv6 default gateway, for a static address."""
    host_managed: Annotated[bool | None, Field(alias="host-managed")] = None
    """Let the node set the addresses and run DHCP, for containers with no network tools of their
    own.
    """
    hwaddr: str | None = None
    """MAC address; a new one is made up if omitted."""
    ip: str | None = None
    """IPv4 address with prefix length, dhcp, or manual."""
    ip6: str | None = None
    """IPv6 address with prefix length, dhcp, auto for SLAAC, or manual."""
    link_down: bool | None = None
    """Act as if the cable were unplugged."""
    mtu: int | None = None
    """Largest packet size, in bytes."""
    name: str | None = None
    """Interface name inside the container, such as eth0."""
    rate: float | None = None
    """Speed limit, in MiB/s (bytes, not bits)."""
    tag: int | None = None
    """VLAN that the interface's untagged traffic belongs to."""
    trunks: str | None = None
    """VLANs that reach the container tagged, joined by semicolons."""
    type: Literal["veth"] | str | None = None
    """Kind of interface; only veth exists."""
