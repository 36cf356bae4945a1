# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class UsbDevice(Model):
    """A row of the result of `nodes(node).hardware.usb.get()`."""

    busnum: int | None = None
    """Number of the bus."""
    class_: Annotated[int | None, Field(alias="class")] = None
    """USB class code; 9 is a hub."""
    devnum: int | None = None
    """Number of the device on its bus."""
    level: int | None = None
    """Depth in the tree of hubs; 0 is a root hub."""
    manufacturer: str | None = None
    """Maker, as the device reports it."""
    port: int | None = None
    """Port on the hub above, from 0."""
    prodid: str | None = None
    """Hex id of the product."""
    product: str | None = None
    """Name, as the device reports it."""
    serial: str | None = None
    """Serial number of the device."""
    speed: str | None = None
    """Link speed, in Mbit/s."""
    usbpath: str | None = None
    """Chain of ports that leads to the device, such as 2.1."""
    vendid: str | None = None
    """Hex id of the maker."""
