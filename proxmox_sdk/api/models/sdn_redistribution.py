# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class SdnRedistribution(PropertyString):
    """The `redistribute` setting of `cluster.sdn.fabrics.fabric.post()`, as keys and values."""

    __grammar__ = Grammar(required=("source",))

    route_map: Annotated[str | None, Field(alias="route-map")] = None
    """Route map that these routes pass through first; see `cluster.sdn.route_maps.get()`."""
    source: Literal["bgp", "connected", "kernel", "static", "ospf"] | str | None = None
    """Kind of routes to announce."""
