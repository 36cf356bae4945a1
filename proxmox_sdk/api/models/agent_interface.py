# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_interface_statistics import AgentInterfaceStatistics
from .agent_ip_address import AgentIpAddress


class AgentInterface(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.network_get_interfaces.get()`."""

    hardware_address: Annotated[str | None, Field(alias="hardware-address")] = None
    """MAC address."""
    ip_addresses: Annotated[list[AgentIpAddress] | None, Field(alias="ip-addresses")] = None
    """Every address that the interface holds."""
    name: str | None = None
    """Interface name inside the guest, such as eth0."""
    statistics: AgentInterfaceStatistics | None = None
    """The guest's traffic counters for the interface."""
