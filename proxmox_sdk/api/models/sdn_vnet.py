# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_vnet_changes import SdnVnetChanges


class SdnVnet(Model):
    """The result of `cluster.sdn.vnets(vnet).get()` and similar calls."""

    alias: str | None = None
    """Longer, descriptive name to show for the VNet."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    isolate_ports: Annotated[bool | None, Field(alias="isolate-ports")] = None
    """Keep guests on the same node from reaching each other over the VNet; running guests need a
    restart.
    """
    pending: SdnVnetChanges | None = None
    """Settings edited but not yet applied; the value deleted marks one that will be removed."""
    state: Literal["new", "changed", "deleted"] | str | None = None
    """What the next apply will do to the entry; absent when nothing is pending."""
    tag: int | None = None
    """VLAN id in a VLAN or QinQ zone; VXLAN id in a VXLAN or EVPN zone."""
    type: Literal["vnet"] | str | None = None
    """Kind of object; always vnet."""
    vlanaware: bool | None = None
    """Let guests use VLAN tags of their own inside the VNet."""
    vnet: str | None = None
    """Name of the VNet."""
    zone: str | None = None
    """Name of the zone."""
