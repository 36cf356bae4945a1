# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .agent_memory_block import AgentMemoryBlock


class AgentMemoryBlocksReply(Model):
    """The result of `nodes(node).qemu(vmid).agent.get_memory_blocks.get()`."""

    result: list[AgentMemoryBlock] | None = None
    """The agent's answer."""
