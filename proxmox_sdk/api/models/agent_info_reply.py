# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_info import AgentInfo


class AgentInfoReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.info.get()`."""

    result: AgentInfo | None = None
    """The agent's answer."""
