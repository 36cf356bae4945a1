# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Any, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model


class SdnControllerChanges(Model):
    """`pending` in the result of `cluster.sdn.controllers.get()` and similar calls."""

    __secrets__ = ("lock-token",)

    asn: Any | None = None
    """BGP and EVPN: own autonomous system number; prefer a private one, such as 65000."""
    bgp_mode: Annotated[str | None, Field(alias="bgp-mode")] = None
    """Whether sessions are external or internal BGP; auto follows the BGP controller, else
    internal.
    """
    bgp_multipath_as_path_relax: Annotated[
        bool | None, Field(alias="bgp-multipath-as-path-relax")
    ] = None
    """BGP: balance traffic over peers even when their AS numbers differ."""
    bgp_multipath_as_relax: Annotated[Any | None, Field(alias="bgp-multipath-as-relax")] = None
    """BGP: whether traffic is balanced over peers whose AS numbers differ."""
    controller: str | None = None
    """Name of the controller."""
    ebgp: Any | None = None
    """BGP: the peers are in another autonomous system."""
    ebgp_multihop: Annotated[Any | None, Field(alias="ebgp-multihop")] = None
    """BGP: how many hops away an external peer may be."""
    fabric: str | None = None
    """EVPN: fabric whose nodes are the peers; see `cluster.sdn.fabrics.fabric.get()`."""
    isis_domain: Annotated[str | None, Field(alias="isis-domain")] = None
    """IS-IS: name of the routing domain."""
    isis_ifaces: Annotated[str | None, Field(alias="isis-ifaces")] = None
    """IS-IS: interfaces to run it on."""
    isis_net: Annotated[str | None, Field(alias="isis-net")] = None
    """IS-IS: the node's unique address (NET), such as 49.0001.1921.6800.2008.00."""
    lock_token: Annotated[str | None, Field(alias="lock-token")] = None
    """Token of the SDN lock; only meaningful in a change."""
    loopback: str | None = None
    """Interface whose address is the source of EVPN traffic, for multipath set-ups."""
    node: str | None = None
    """BGP and IS-IS: node that the controller configures."""
    nodes: str | None = None
    """Nodes that the controller applies to."""
    peer_group_name: Annotated[str | None, Field(alias="peer-group-name")] = None
    """EVPN: name under which its peers are grouped in the routing configuration."""
    peers: str | None = None
    """BGP and EVPN: addresses of the neighbours, such as the nodes or route reflectors."""
    route_map_in: Annotated[str | None, Field(alias="route-map-in")] = None
    """Route map for routes received from peers; see `cluster.sdn.route_maps.get()`."""
    route_map_out: Annotated[str | None, Field(alias="route-map-out")] = None
    """Route map for routes announced to peers; see `cluster.sdn.route_maps.get()`."""
    type: Literal["bgp", "evpn", "faucet", "isis"] | str | None = None
    """Routing protocol that the controller sets up."""
