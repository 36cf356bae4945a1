# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class AgentTrimmedPath(Model):
    """`paths` in the result of `nodes(node).qemu(vmid).agent.fstrim.post()`."""

    error: str | None = None
    """Why this file system could not be trimmed; absent on success."""
    minimum: int | None = None
    """Smallest free range that was trimmed, in bytes."""
    path: str | None = None
    """Where the file system is mounted."""
    trimmed: int | None = None
    """Bytes that the guest reported as discarded."""
