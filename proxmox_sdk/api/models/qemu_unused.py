# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuUnused(PropertyString):
    """The `unused` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="file", aliases={"volume": "file"})

    file: str | None = None
    """Id of the detached volume."""
