# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuAudio(PropertyString):
    """The `audio0` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(required=("device",))

    device: Literal["ich9-intel-hda", "intel-hda", "AC97"] | str | None = None
    """Sound chip that the guest sees."""
    driver: Literal["spice", "none"] | str | None = None
    """Where the sound goes: to the SPICE client, or nowhere."""
