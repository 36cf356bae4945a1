# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_interface import AgentInterface


class AgentInterfacesReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.network_get_interfaces.get()`."""

    result: list[AgentInterface] | None = None
    """The agent's answer."""
