# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentTimezone(Model):
    """`result` in the result of `nodes(node).qemu(vmid).agent.get_timezone.get()`."""

    offset: int | None = None
    """Seconds that the guest's time is ahead of UTC; negative if behind."""
    zone: str | None = None
    """The guest's name for its time zone, such as CET."""
