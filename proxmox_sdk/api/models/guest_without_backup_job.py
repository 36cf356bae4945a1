# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class GuestWithoutBackupJob(Model):
    """A row of the result of `cluster.backup_info.not_backed_up.get()`."""

    name: str | None = None
    """Name of the guest."""
    type: Literal["qemu", "lxc"] | str | None = None
    """VM (qemu) or container (lxc)."""
    vmid: int | None = None
    """Numeric id of the guest."""
