# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class LxcUnused(PropertyString):
    """The `unused` setting of `nodes(node).lxc.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="volume")

    volume: str | None = None
    """Id of the detached volume."""
