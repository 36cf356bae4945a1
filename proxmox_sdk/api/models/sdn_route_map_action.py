# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class SdnRouteMapAction(PropertyString):
    """The `set` setting of `cluster.sdn.route_maps.entries.post()`, as keys and values."""

    __grammar__ = Grammar(required=("key",))

    key: (
        Literal[
            "ip-next-hop-peer-address",
            "ip-next-hop",
            "ip-next-hop-unchanged",
            "ip6-next-hop-peer-address",
            "ip6-next-hop-prefer-global",
            "ip6-next-hop",
            "local-preference",
            "tag",
            "weight",
            "metric",
            "src",
        ]
        | str
        | None
    ) = None
    """Attribute of the route to change."""
    value: str | None = None
    """What the attribute becomes; some keys take none."""
