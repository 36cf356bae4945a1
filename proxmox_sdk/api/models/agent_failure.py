# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentFailure(Model):
    """`error` in the result of `nodes(node).qemu(vmid).agent.ping.post()` and similar calls."""

    class_: Annotated[str | None, Field(alias="class")] = None
    """Kind of error, such as GenericError or CommandNotFound."""
    desc: str | None = None
    """The error, in the agent's words."""
