# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .ha_command_result import HaCommandResult


class HaLrmState(Model):
    """`lrm_status` in the result of `cluster.ha.status.manager_status.get()`."""

    mode: str | None = None
    """What the node's agent is set to do, such as active, shutdown or maintenance."""
    results: dict[str, HaCommandResult] | None = None
    """Outcomes of the agent's commands, by uid."""
    state: str | None = None
    """State of the guest, command or agent, such as started or active."""
    timestamp: int | None = None
    """When the report was written, in Unix seconds."""
