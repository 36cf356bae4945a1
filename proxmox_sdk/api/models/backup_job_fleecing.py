# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model


class BackupJobFleecing(Model):
    """`fleecing` in the result of `cluster.backup.get()` and similar calls."""

    enabled: bool | None = None
    """Whether old blocks are buffered during a VM's backup."""
    storage: str | None = None
    """Storage that holds the buffer."""
