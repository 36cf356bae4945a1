# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_vcpu import AgentVcpu


class AgentVcpusReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_vcpus.get()`."""

    result: list[AgentVcpu] | None = None
    """The agent's answer."""
