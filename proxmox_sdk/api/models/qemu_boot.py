# Generated from spec/ by `python -m codegen generate`. Do not edit.

from pydantic import Field

from proxmox_sdk.core.fields import Items
from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuBoot(PropertyString):
    """The `boot` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="legacy")

    legacy: str | None = None
    """Old letter order: c disk, d CD, n network, a floppy."""
    order: Items = Field(default_factory=list)
    """Devices to try in turn, such as scsi0 and then net0."""
