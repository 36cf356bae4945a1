# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_os_info import AgentOsInfo


class AgentOsInfoReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_osinfo.get()`."""

    result: AgentOsInfo | None = None
    """The agent's answer."""
