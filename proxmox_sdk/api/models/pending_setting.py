# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class PendingSetting(Model):
    """A row of the result of `nodes(node).qemu(vmid).pending.get()` and similar calls."""

    delete: int | None = None
    """1 if the setting is to be removed at the next start, 2 if by force."""
    key: str | None = None
    """Name of the setting."""
    pending: str | None = None
    """Value that takes over at the next start."""
    value: str | None = None
    """Value in effect now."""
