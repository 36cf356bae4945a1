# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_zone_changes import SdnZoneChanges


class SdnZone(Model):
    """The result of `cluster.sdn.zones(zone).get()` and similar calls."""

    advertise_subnets: Annotated[bool | None, Field(alias="advertise-subnets")] = None
    """EVPN: announce whole subnets, so that silent guests can be reached."""
    bridge: str | None = None
    """VLAN and QinQ: existing bridge on each node that carries the traffic; see
    `nodes(node).network.get()`.
    """
    bridge_disable_mac_learning: Annotated[
        bool | None, Field(alias="bridge-disable-mac-learning")
    ] = None
    """Stop the bridge from learning MAC addresses on guests' ports."""
    controller: str | None = None
    """EVPN: controller that exchanges the routes; see `cluster.sdn.controllers.get()`."""
    dhcp: str | None = None
    """Simple zones: DHCP server that hands guests their IPAM addresses."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    disable_arp_nd_suppression: Annotated[
        bool | None, Field(alias="disable-arp-nd-suppression")
    ] = None
    """EVPN: flood ARP and neighbour discovery instead of answering locally; for floating IPs."""
    dns: str | None = None
    """DNS back end in which guests' names are registered; see `cluster.sdn.dns.get()`."""
    dnszone: str | None = None
    """Domain under which guests are registered, such as example.com; needs dns in the same call."""
    exitnodes: str | None = None
    """EVPN: nodes that route between the zone and outside networks."""
    exitnodes_local_routing: Annotated[bool | None, Field(alias="exitnodes-local-routing")] = None
    """EVPN: let the exit nodes themselves reach the guests."""
    exitnodes_primary: Annotated[str | None, Field(alias="exitnodes-primary")] = None
    """EVPN: exit node to prefer instead of balancing over all; needed for SNAT."""
    ipam: str | None = None
    """IPAM that tracks the zone's addresses; see `cluster.sdn.ipams.get()`."""
    mac: str | None = None
    """EVPN: MAC address that the gateway has on every node; generated if left out."""
    mtu: int | None = None
    """Largest packet on the VNets, in bytes; keep it 50 below the uplink for VXLAN or EVPN, 4
    for QinQ.
    """
    nodes: str | None = None
    """Nodes that get the zone; all if left out."""
    peers: str | None = None
    """VXLAN: addresses of all tunnel ends, usually one for each node."""
    pending: SdnZoneChanges | None = None
    """Settings edited but not yet applied; the value deleted marks one that will be removed."""
    reversedns: str | None = None
    """DNS back end in which PTR records are registered; see `cluster.sdn.dns.get()`."""
    rt_import: Annotated[str | None, Field(alias="rt-import")] = None
    """EVPN: foreign route targets whose routes are taken in, such as 65000:100."""
    secondary_controllers: Annotated[list[str] | None, Field(alias="secondary-controllers")] = None
    """Controllers used besides the main one; see `cluster.sdn.controllers.get()`."""
    state: str | None = None
    """What the next apply will do to the entry; absent when nothing is pending."""
    tag: int | None = None
    """QinQ: id of the outer VLAN."""
    type: str | None = None
    """How the zone carries traffic."""
    vlan_protocol: Annotated[
        Literal["802.1q", "802.1ad"] | str | None, Field(alias="vlan-protocol")
    ] = None
    """QinQ: standard that the outer tag follows."""
    vrf_vxlan: Annotated[int | None, Field(alias="vrf-vxlan")] = None
    """EVPN: VXLAN id for routing between the zone's VNets; no VNet may have it as its tag."""
    vxlan_port: Annotated[int | None, Field(alias="vxlan-port")] = None
    """UDP port of the VXLAN tunnels."""
    zone: str | None = None
    """Name of the zone."""
