# Generated from spec/ by `python -m codegen generate`. Do not edit.

from proxmox_sdk.core.model import Model

from .backup_contents_guest import BackupContentsGuest


class BackupContents(Model):
    """The result of `cluster.backup(id).included_volumes.get()`."""

    children: list[BackupContentsGuest] | None = None
    """The job's guests, and below each guest its volumes."""
