# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentFileContent(Model):
    """The result of `nodes(node).qemu(vmid).agent.file_read.get()`."""

    bytes_read: Annotated[int | None, Field(alias="bytes-read")] = None
    """How many bytes were read from the file."""
    content: str | None = None
    """What was read from the file."""
    truncated: bool | None = None
    """Whether the file goes on past what was read."""
