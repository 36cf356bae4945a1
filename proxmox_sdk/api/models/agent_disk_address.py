# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_ccw_address import AgentCcwAddress
from .agent_pci_address import AgentPciAddress


class AgentDiskAddress(Model):
    """`disk` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    bus: int | None = None
    bus_type: Annotated[str | None, Field(alias="bus-type")] = None
    ccw_address: Annotated[AgentCcwAddress | None, Field(alias="ccw-address")] = None
    dev: str | None = None
    pci_controller: Annotated[AgentPciAddress | None, Field(alias="pci-controller")] = None
    serial: str | None = None
    target: int | None = None
    unit: int | None = None
