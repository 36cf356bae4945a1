# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuVga(PropertyString):
    """The `vga` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="type")

    clipboard: Literal["vnc"] | str | None = None
    """Set to vnc to share the clipboard with VNC viewers instead of SPICE."""
    memory: int | None = None
    """Video memory, in MiB."""
    type: (
        Literal[
            "cirrus",
            "qxl",
            "qxl2",
            "qxl3",
            "qxl4",
            "none",
            "serial0",
            "serial1",
            "serial2",
            "serial3",
            "std",
            "virtio",
            "virtio-gl",
            "vmware",
        ]
        | str
        | None
    ) = None
    """Kind of adapter; qxl suits SPICE, and serial0 to serial3 show a serial terminal."""
