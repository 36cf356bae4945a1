# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentSupportedCommand(Model):
    """`supported_commands` in the result of `nodes(node).qemu(vmid).agent.info.get()`."""

    enabled: bool | None = None
    name: str | None = None
    success_response: Annotated[bool | None, Field(alias="success-response")] = None
