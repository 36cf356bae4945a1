# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_ccw_address import AgentCcwAddress
from .agent_pci_address import AgentPciAddress


class AgentDiskAddress(Model):
    """`disk` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    bus: int | None = None
    """Number of the bus that the disk is on."""
    bus_type: Annotated[str | None, Field(alias="bus-type")] = None
    """Kind of bus, such as scsi, virtio or sata."""
    ccw_address: Annotated[AgentCcwAddress | None, Field(alias="ccw-address")] = None
    """Channel address of the disk, on s390x only."""
    dev: str | None = None
    """Device path inside the guest, such as /dev/sda1."""
    pci_controller: Annotated[AgentPciAddress | None, Field(alias="pci-controller")] = None
    """PCI address of the disk's controller; its parts are -1 where unknown."""
    serial: str | None = None
    """Serial number that the disk reports."""
    target: int | None = None
    """Target number of the disk on its bus."""
    unit: int | None = None
    """Unit number of the disk at its target."""
