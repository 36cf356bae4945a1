# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.property_string import Grammar, PropertyString


class QemuCpu(PropertyString):
    """The `cpu` setting of `nodes(node).qemu.post()`, as keys and values."""

    __grammar__ = Grammar(default_key="cputype")

    cputype: str | None = None
    """CPU model; host passes the node's own through, which ties live migration to like CPUs."""
    flags: str | None = None
    """CPU features to add (+name) or take away (-name), joined by semicolons."""
    guest_phys_bits: Annotated[int | None, Field(alias="guest-phys-bits")] = None
    """How many of the physical address bits the guest may really use."""
    hidden: bool | None = None
    """Conceal the KVM signature from the guest; x86 only."""
    hv_vendor_id: Annotated[str | None, Field(alias="hv-vendor-id")] = None
    """Vendor string shown to Windows guests through the Hyper-V interface."""
    level: int | None = None
    """Highest basic CPUID leaf that the guest gets to see."""
    phys_bits: Annotated[str | None, Field(alias="phys-bits")] = None
    """Physical address width shown to the guest, or host to copy the node's."""
    reported_model: Annotated[str | None, Field(alias="reported-model")] = None
    """Base of a custom CPU model; not allowed in a VM's own setting."""
