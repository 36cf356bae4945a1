# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class HaCommandResult(Model):
    """`results` in the result of `cluster.ha.status.manager_status.get()`."""

    exit_code: int | None = None
    """Outcome of the command; 0 is success."""
    sid: str | None = None
    """The guest, as vm:100 or ct:101."""
    state: str | None = None
    """State of the guest, command or agent, such as started or active."""
