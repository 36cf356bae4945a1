# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class CorosyncLinkSetting(PropertyString):
    """The `link` setting of `cluster.config.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="address")

    address: str | None = None
    """The node's address or host name on this network."""
    priority: int | None = None
    """Rank of the link; the highest working one carries the traffic. Used only when creating a
    cluster.
    """
