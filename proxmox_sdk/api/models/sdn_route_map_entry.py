# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated, Literal

from pydantic import Field

from proxmox_sdk.core.model import Model

from .sdn_route_map_action import SdnRouteMapAction
from .sdn_route_map_exit import SdnRouteMapExit
from .sdn_route_map_match import SdnRouteMapMatch


class SdnRouteMapEntry(Model):
    """The result of `cluster.sdn.route_maps.entries(route_map_id).entry(order).get()` and
    similar calls.
    """

    action: Literal["permit", "deny"] | str | None = None
    """Whether routes that match the entry are let through or rejected."""
    call: str | None = None
    """Another route map that matching routes also pass through."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    exit_action: Annotated[SdnRouteMapExit | None, Field(alias="exit-action")] = None
    """Go on to a later entry after a match, instead of stopping."""
    match: list[SdnRouteMapMatch] | None = None
    """Conditions that a route must all meet, each such as key=metric,value=10."""
    order: int | None = None
    """Number that identifies the entry in its map; lower ones are tried first."""
    route_map_id: Annotated[str | None, Field(alias="route-map-id")] = None
    """Name of the route map."""
    set: list[SdnRouteMapAction] | None = None
    """Changes made to matching routes, each such as key=local-preference,value=200."""
