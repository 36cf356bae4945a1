# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class PciMappingTarget(PropertyString):
    """The `map` setting of `cluster.mapping.pci.post()`, as keys and values."""

    __grammar__ = Grammar(required=("id", "node", "path"))

    description: str | None = None
    """Free-text note on this device."""
    id: str | None = None
    """Vendor and product id that the device must have, in hex, such as 10de:2231."""
    iommugroup: int | None = None
    """IOMMU group that the PCI device must be in; see `nodes(node).hardware.pci.get()`."""
    node: str | None = None
    """Node that this entry is for."""
    path: str | None = None
    """Directory, PCI address (several joined by semicolons) or USB port on that node."""
    subsystem_id: Annotated[str | None, Field(alias="subsystem-id")] = None
    """Subsystem vendor and product id that the PCI device must have, in hex."""
