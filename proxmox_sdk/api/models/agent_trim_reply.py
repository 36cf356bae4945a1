# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_trim import AgentTrim


class AgentTrimReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.fstrim.post()`."""

    result: AgentTrim | None = None
    """The agent's answer."""
