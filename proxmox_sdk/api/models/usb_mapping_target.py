# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.property_string import Grammar, PropertyString


class UsbMappingTarget(PropertyString):
    """The `map` setting of `cluster.mapping.usb.post()`, as keys and values."""

    __grammar__ = Grammar(required=("id", "node"))

    description: str | None = None
    """Free-text note on this device."""
    id: str | None = None
    """Vendor and product id that the device must have, in hex, such as 10de:2231."""
    node: str | None = None
    """Node that this entry is for."""
    path: str | None = None
    """Directory, PCI address (several joined by semicolons) or USB port on that node."""
