# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_dhcp_range import SdnDhcpRange


class SdnSubnet(Model):
    """The result of `cluster.sdn.vnets(vnet).subnets(subnet).get()` and similar calls."""

    cidr: str | None = None
    """The network in CIDR notation."""
    dhcp_dns_server: Annotated[str | None, Field(alias="dhcp-dns-server")] = None
    """Name server that DHCP tells guests to use."""
    dhcp_range: Annotated[list[SdnDhcpRange] | None, Field(alias="dhcp-range")] = None
    """Ranges that DHCP hands out."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    dnszoneprefix: str | None = None
    """Label put between a guest's name and the zone's domain when it is registered in DNS."""
    gateway: str | None = None
    """Address of the default gateway; in simple and EVPN zones the VNet itself takes it."""
    id: str | None = None
    """Id of the subnet, as zone-address-length."""
    mask: int | None = None
    """Length of the network's prefix, in bits."""
    network: str | None = None
    """Address of the network, without its length."""
    pending: dict[str, Any] | None = None
    """Settings edited but not yet applied; the value deleted marks one that will be removed."""
    snat: bool | None = None
    """Send outgoing traffic from the node's address (NAT); for simple and EVPN zones."""
    state: Literal["new", "changed", "deleted"] | str | None = None
    """What the next apply will do to the entry; absent when nothing is pending."""
    subnet: str | None = None
    """Id of the subnet, as zone-address-length."""
    type: Literal["subnet"] | str | None = None
    """Kind of object; always subnet."""
    vnet: str | None = None
    """Name of the VNet."""
    zone: str | None = None
    """Name of the zone."""
