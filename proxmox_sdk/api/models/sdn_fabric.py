# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_redistribution import SdnRedistribution


class SdnFabric(Model):
    """The result of `cluster.sdn.fabrics.fabric(id).get()` and similar calls."""

    __secrets__ = ("lock-token",)

    area: str | None = None
    """OSPF: id of the area, as a number or in dotted form."""
    csnp_interval: float | None = None
    """OpenFabric: seconds between summaries that keep neighbours' databases in step; 10 if
    unset.
    """
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    hello_interval: float | None = None
    """OpenFabric: seconds between hello packets, 3 if unset; fewer spot failures sooner."""
    id: str | None = None
    """Name of the fabric."""
    ip6_prefix: str | None = None
    """IPv6 network that the nodes' own addresses must lie in."""
    ip_prefix: str | None = None
    """IPv4 network that the nodes' own addresses must lie in."""
    lock_token: Annotated[str | None, Field(alias="lock-token")] = None
    """Token of the SDN lock; only meaningful in a change."""
    persistent_keepalive: float | None = None
    """WireGuard: seconds between packets that hold NAT mappings open; 0 sends none."""
    protocol: Literal["openfabric", "ospf", "wireguard", "bgp"] | str | None = None
    """Protocol that the fabric runs; it decides which other settings apply."""
    redistribute: list[SdnRedistribution] | None = None
    """OSPF and BGP: other kinds of routes to announce into the fabric, such as source=connected."""
    route_filter: str | None = None
    """Prefix list that picks which learned routes the nodes install; see
    `cluster.sdn.prefix_lists.get()`.
    """
