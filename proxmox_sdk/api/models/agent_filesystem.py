# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .agent_disk_address import AgentDiskAddress


class AgentFilesystem(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_fsinfo.get()`."""

    disk: list[AgentDiskAddress] | None = None
    """Disks that the file system lies on."""
    mountpoint: str | None = None
    """Where it is mounted, such as / or a drive letter."""
    name: str | None = None
    """The guest's name for the device, such as sda1."""
    total_bytes: Annotated[int | None, Field(alias="total-bytes")] = None
    """Capacity open to ordinary users, in bytes."""
    total_bytes_privileged: Annotated[int | None, Field(alias="total-bytes-privileged")] = None
    """Capacity including the space reserved for root, in bytes."""
    type: str | None = None
    """Kind of file system, such as ext4 or NTFS."""
    used_bytes: Annotated[int | None, Field(alias="used-bytes")] = None
    """Space in use, in bytes."""
