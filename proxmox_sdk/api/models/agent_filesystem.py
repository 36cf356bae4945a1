# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_disk_address import AgentDiskAddress


class AgentFilesystem(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    disk: list[AgentDiskAddress] | None = None
    mountpoint: str | None = None
    name: str | None = None
    total_bytes: Annotated[int | None, Field(alias="total-bytes")] = None
    total_bytes_privileged: Annotated[int | None, Field(alias="total-bytes-privileged")] = None
    type: str | None = None
    used_bytes: Annotated[int | None, Field(alias="used-bytes")] = None
