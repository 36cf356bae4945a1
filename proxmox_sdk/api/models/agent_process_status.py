# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model


class AgentProcessStatus(Model):
    """The result of `nodes(node).qemu(vmid).agent.exec_status.get()`."""

    err_data: Annotated[str | None, Field(alias="err-data")] = None
    """What the program wrote to standard error."""
    err_truncated: Annotated[bool | None, Field(alias="err-truncated")] = None
    """Whether the agent cut standard error short."""
    exitcode: int | None = None
    """Exit code; absent while the program runs or if a signal ended it."""
    exited: bool | None = None
    """Whether the program has finished."""
    out_data: Annotated[str | None, Field(alias="out-data")] = None
    """What the program wrote to standard output."""
    out_truncated: Annotated[bool | None, Field(alias="out-truncated")] = None
    """Whether the agent cut standard output short."""
    signal: int | None = None
    """Signal, or Windows exception code, that ended the program."""
