# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class ZfsDraid(PropertyString):
    """The `draid-config` setting of `nodes(node).disks.zfs.post()`, as keys and values."""

    __grammar__ = Grammar(required=("data", "spares"))

    data: int | None = None
    """Data disks in each redundancy group."""
    spares: int | None = None
    """Number of distributed spares."""
