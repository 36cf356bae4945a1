# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentMemoryBlock(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_memory_blocks.get()`."""

    can_offline: Annotated[bool | None, Field(alias="can-offline")] = None
    """Whether the guest could give the block up."""
    online: bool | None = None
    """Whether the guest is using the block."""
    phys_index: Annotated[int | None, Field(alias="phys-index")] = None
    """The guest's number for the block."""
