# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class DirectoryMappingTarget(PropertyString):
    """The `map` setting of `cluster.mapping.dir.post()`, as keys and values."""

    __grammar__ = Grammar(required=("node", "path"))

    node: str | None = None
    """Node that this entry is for."""
    path: str | None = None
    """Directory, PCI address (several joined by semicolons) or USB port on that node."""
