# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentVcpu(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_vcpus.get()`."""

    can_offline: Annotated[bool | None, Field(alias="can-offline")] = None
    """Whether the guest could switch the CPU off."""
    logical_id: Annotated[int | None, Field(alias="logical-id")] = None
    """The guest's number for the CPU."""
    online: bool | None = None
    """Whether the guest is using the CPU."""
