# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuWatchdog(PropertyString):
    """The `watchdog` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="model")

    action: Literal["reset", "shutdown", "poweroff", "pause", "debug", "none"] | str | None = None
    """What is done to the VM when the timer runs out."""
    model: Literal["i6300esb", "ib700"] | str | None = None
    """Watchdog chip that the guest sees."""
