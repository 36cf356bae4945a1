# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class NetworkInterface(Model):
    """The result of `nodes(node).network(iface).get()` and similar calls."""

    active: bool | None = None
    """Whether the interface is up now."""
    address: str | None = None
    """IPv4 address of the interface."""
    address6: str | None = None
    """IPv6 address of the interface."""
    altnames: list[str] | None = None
    """Other names that the kernel knows the interface by."""
    autostart: bool | None = None
    """Bring the interface up at boot."""
    bond_miimon: int | None = None
    """Milliseconds between checks of the bond's links."""
    bond_mode: (
        Literal[
            "balance-rr",
            "active-backup",
            "balance-xor",
            "broadcast",
            "802.3ad",
            "balance-tlb",
            "balance-alb",
            "balance-slb",
            "lacp-balance-slb",
            "lacp-balance-tcp",
        ]
        | str
        | None
    ) = None
    """How the bond shares traffic among its members; 802.3ad is LACP."""
    bond_primary: Annotated[str | None, Field(alias="bond-primary")] = None
    """Member that an active-backup bond prefers."""
    bond_xmit_hash_policy: Literal["layer2", "layer2+3", "layer3+4"] | str | None = None
    """Which headers decide the member for a packet, in balance-xor and 802.3ad bonds."""
    bridge_access: Annotated[int | None, Field(alias="bridge-access")] = None
    """Untagged VLAN of this bridge port."""
    bridge_arp_nd_suppress: Annotated[bool | None, Field(alias="bridge-arp-nd-suppress")] = None
    """Whether ARP and neighbour discovery are kept from flooding this port."""
    bridge_fd: float | None = None
    """Forwarding delay of the bridge, in seconds."""
    bridge_learning: Annotated[bool | None, Field(alias="bridge-learning")] = None
    """Whether the bridge learns MAC addresses on this port."""
    bridge_multicast_flood: Annotated[bool | None, Field(alias="bridge-multicast-flood")] = None
    """Whether unknown multicast is flooded to this port."""
    bridge_ports: str | None = None
    """Interfaces plugged into the Linux bridge, separated by spaces."""
    bridge_stp: str | None = None
    """Whether the bridge runs spanning tree: on or off."""
    bridge_unicast_flood: Annotated[bool | None, Field(alias="bridge-unicast-flood")] = None
    """Whether unknown unicast is flooded to this port."""
    bridge_vids: str | None = None
    """VLAN ids and ranges that a VLAN-aware bridge carries, such as 10 20 100-199."""
    bridge_vlan_aware: bool | None = None
    """Have the bridge filter and tag VLANs itself."""
    cidr: str | None = None
    """IPv4 address with prefix length, such as 192.0.2.10/24."""
    cidr6: str | None = None
    """IPv6 address with prefix length, such as 2001:db8::10/64."""
    comments: str | None = None
    """Free-text note on the interface."""
    comments6: str | None = None
    """Free-text note on the interface's IPv6 section."""
    exists: bool | None = None
    """Whether the physical card is present."""
    families: list[Literal["inet", "inet6"] | str] | None = None
    """Address families configured: inet, inet6 or both."""
    gateway: str | None = None
    """IPv4 default router; only one interface of a node may have one."""
    gateway6: str | None = None
    """IPv6 default router; only one interface of a node may have one."""
    iface: str | None = None
    """Name of the interface."""
    link_type: Annotated[str | None, Field(alias="link-type")] = None
    """Kind of virtual link, such as dummy."""
    method: Literal["loopback", "dhcp", "manual", "static", "auto"] | str | None = None
    """How the interface gets its IPv4 address; manual means that it has none."""
    method6: Literal["loopback", "dhcp", "manual", "static", "auto"] | str | None = None
    """How the interface gets its IPv6 address; manual means that it has none."""
    mtu: int | None = None
    """Largest packet size, in bytes."""
    netmask: str | None = None
    """Subnet mask that goes with address."""
    netmask6: int | None = None
    """Prefix length that goes with address6."""
    options: list[str] | None = None
    """Other lines of the interface's IPv4 section."""
    options6: list[str] | None = None
    """Other lines of the interface's IPv6 section."""
    ovs_bonds: str | None = None
    """Members of the Open vSwitch bond, separated by spaces."""
    ovs_bridge: str | None = None
    """Open vSwitch bridge that this port or bond belongs to."""
    ovs_options: str | None = None
    """Further settings, passed on to Open vSwitch."""
    ovs_ports: str | None = None
    """Interfaces plugged into the Open vSwitch bridge, separated by spaces."""
    ovs_tag: int | None = None
    """VLAN of the Open vSwitch port or bond."""
    priority: int | None = None
    """Rank of the interface in the configuration file."""
    slaves: str | None = None
    """Members of the Linux bond, separated by spaces."""
    type: (
        Literal[
            "bridge",
            "bond",
            "eth",
            "alias",
            "vlan",
            "OVSBridge",
            "OVSBond",
            "OVSPort",
            "OVSIntPort",
            "vnet",
            "unknown",
            "fabric",
        ]
        | str
        | None
    ) = None
    """Kind of interface."""
    uplink_id: Annotated[str | None, Field(alias="uplink-id")] = None
    """Number that marks the interface as an uplink."""
    vlan_id: Annotated[int | None, Field(alias="vlan-id")] = None
    """VLAN number, where the interface's name does not give it."""
    vlan_protocol: Annotated[
        Literal["802.1ad", "802.1q"] | str | None, Field(alias="vlan-protocol")
    ] = None
    """Tagging standard; 802.1ad is QinQ."""
    vlan_raw_device: Annotated[str | None, Field(alias="vlan-raw-device")] = None
    """Interface that the VLAN runs on, where the name does not give it."""
    vxlan_id: Annotated[int | None, Field(alias="vxlan-id")] = None
    """Network identifier (VNI) of the tunnel."""
    vxlan_local_tunnelip: Annotated[str | None, Field(alias="vxlan-local-tunnelip")] = None
    """This node's address as the tunnel's end."""
    vxlan_physdev: Annotated[str | None, Field(alias="vxlan-physdev")] = None
    """Interface that the tunnel runs over."""
    vxlan_svcnodeip: Annotated[str | None, Field(alias="vxlan-svcnodeip")] = None
    """Address that the tunnel sends flooded traffic to."""
