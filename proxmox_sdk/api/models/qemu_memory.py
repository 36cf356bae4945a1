# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuMemory(PropertyString):
    """The `memory` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="current")

    current: int | None = None
    """RAM, in MiB."""
