# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentTimeReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_time.get()`."""

    result: int | None = None
    """The agent's answer."""
