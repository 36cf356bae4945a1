# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_interface_statistics import AgentInterfaceStatistics
from .agent_ip_address import AgentIpAddress


class AgentInterface(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.network_get_interfaces.get()`."""

    hardware_address: Annotated[str | None, Field(alias="hardware-address")] = None
    ip_addresses: Annotated[list[AgentIpAddress] | None, Field(alias="ip-addresses")] = None
    name: str | None = None
    statistics: AgentInterfaceStatistics | None = None
