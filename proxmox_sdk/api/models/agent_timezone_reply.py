# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_timezone import AgentTimezone


class AgentTimezoneReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_timezone.get()`."""

    result: AgentTimezone | None = None
    """The agent's answer."""
