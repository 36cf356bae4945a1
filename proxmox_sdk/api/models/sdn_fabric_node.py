# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_fabric_interface import SdnFabricInterface
from .sdn_fabric_peer import SdnFabricPeer


class SdnFabricNode(Model):
    """The result of `cluster.sdn.fabrics.node(fabric_id)(node_id).get()` and similar calls."""

    __secrets__ = ("lock-token",)

    allowed_ips: list[str] | None = None
    """WireGuard: networks that are reached through this node."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    endpoint: str | None = None
    """WireGuard: where peers reach this member: a host alone for a node of this cluster,
    host:port for an external one.
    """
    fabric_id: str | None = None
    """Name of the fabric; see `cluster.sdn.fabrics.fabric.get()`."""
    interfaces: list[SdnFabricInterface] | None = None
    """The node's links into the fabric, each a property string such as name=eth1."""
    ip: str | None = None
    """The node's own IPv4 address in the fabric, within ip_prefix."""
    ip6: str | None = None
    """The node's own IPv6 address in the fabric, within ip6_prefix."""
    lock_token: Annotated[str | None, Field(alias="lock-token")] = None
    """Token of the SDN lock; only meaningful in a change."""
    node_id: str | None = None
    """Name of the member node."""
    peers: list[SdnFabricPeer] | None = None
    """WireGuard: the members that this node keeps tunnels to."""
    protocol: Literal["openfabric", "ospf", "wireguard", "bgp"] | str | None = None
    """Protocol that the fabric runs; it decides which other settings apply."""
    public_key: str | None = None
    """WireGuard: public key of a member outside the cluster."""
    role: Literal["internal", "external"] | str | None = None
    """WireGuard: internal for a node of this cluster, external for any other machine."""
