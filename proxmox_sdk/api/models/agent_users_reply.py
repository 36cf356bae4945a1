# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_user import AgentUser


class AgentUsersReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_users.get()`."""

    result: list[AgentUser] | None = None
    """The agent's answer."""
