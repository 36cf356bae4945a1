# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentSupportedCommand(Model):
    """`supported_commands` in the result of `nodes(node).qemu(vmid).agent.info.get()`."""

    enabled: bool | None = None
    """Whether the guest lets the command be used."""
    name: str | None = None
    """Name of the command, such as guest-exec."""
    success_response: Annotated[bool | None, Field(alias="success-response")] = None
    """Whether the agent answers when the command succeeds."""
