# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_controller_changes import SdnControllerChanges


class SdnController(Model):
    """The result of `cluster.sdn.controllers(controller).get()` and similar calls."""

    asn: int | None = None
    """BGP and EVPN: own autonomous system number; prefer a private one, such as 65000."""
    bgp_mode: Annotated[
        Literal["auto", "external", "internal"] | str | None, Field(alias="bgp-mode")
    ] = None
    """Whether sessions are external or internal BGP; auto follows the BGP controller, else
    internal.
    """
    bgp_multipath_as_relax: Annotated[bool | None, Field(alias="bgp-multipath-as-relax")] = None
    """BGP: whether traffic is balanced over peers whose AS numbers differ."""
    controller: str | None = None
    """Name of the controller."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    ebgp: bool | None = None
    """BGP: the peers are in another autonomous system."""
    ebgp_multihop: Annotated[int | None, Field(alias="ebgp-multihop")] = None
    """BGP: how many hops away an external peer may be."""
    isis_domain: Annotated[str | None, Field(alias="isis-domain")] = None
    """IS-IS: name of the routing domain."""
    isis_ifaces: Annotated[str | None, Field(alias="isis-ifaces")] = None
    """IS-IS: interfaces to run it on."""
    isis_net: Annotated[str | None, Field(alias="isis-net")] = None
    """IS-IS: the node's unique address (NET), such as 49.0001.1921.6800.2008.00."""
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
    pending: SdnControllerChanges | None = None
    """Settings edited but not yet applied; the value deleted marks one that will be removed."""
    state: str | None = None
    """What the next apply will do to the entry; absent when nothing is pending."""
    type: str | None = None
    """Routing protocol that the controller sets up."""
