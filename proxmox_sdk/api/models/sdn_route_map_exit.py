# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class SdnRouteMapExit(PropertyString):
    """The `exit-action` setting of `cluster.sdn.route_maps.entries.post()`, as keys and values."""

    __grammar__ = Grammar(required=("key",))

    key: Literal["on-match-goto", "on-match-next", "continue"] | str | None = None
    """How to go on: with the next entry, or with the one that value names."""
    value: int | None = None
    """order of the entry to jump to."""
