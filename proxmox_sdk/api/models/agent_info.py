# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_supported_command import AgentSupportedCommand


class AgentInfo(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.info.get()`."""

    supported_commands: list[AgentSupportedCommand] | None = None
    """Commands that this agent knows, disabled ones included."""
    version: str | None = None
    """Version of the agent."""
