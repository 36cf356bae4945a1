# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuUsb(PropertyString):
    """The `usb` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="host")

    host: str | None = None
    """Device as vendor:product, port as bus-port, or spice; real hardware is for root@pam only."""
    mapping: str | None = None
    """Cluster-wide mapping to use in place of host; see `cluster.mapping.usb.get()`."""
    usb3: bool | None = None
    """Attach to a USB 3 controller; current machine versions and guests always do."""
