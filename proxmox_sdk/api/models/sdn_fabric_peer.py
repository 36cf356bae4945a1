# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class SdnFabricPeer(PropertyString):
    """The `peers` setting of `cluster.sdn.fabrics.node(fabric_id).post()`, as keys and values."""

    __grammar__ = Grammar(required=("iface", "node", "type"))

    endpoint: str | None = None
    """Replaces the peer's own endpoint: a host alone for an internal peer, host:port for an
    external one.
    """
    iface: str | None = None
    """Local WireGuard interface that the tunnel starts from."""
    node: str | None = None
    """Name of the fabric member at the far end."""
    node_iface: str | None = None
    """WireGuard interface at the far end, for a peer in this cluster."""
    skip_route_generation: bool | None = None
    """Add no routes for the peer's allowed IPs."""
    type: Literal["internal", "external"] | str | None = None
    """internal for a node of this cluster, external for any other machine."""
