# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Annotated

from pydantic import Field

from proxmox_sdk.core.model import Model

from .backup_verification import BackupVerification


class VolumeSummary(Model):
    """A row of the result of `nodes(node).storage(storage).content.get()`."""

    approximate_size: Annotated[int | None, Field(alias="approximate-size")] = None
    """Estimated size in bytes, where the storage cannot give an exact one."""
    content: str | None = None
    """Kinds of content that the storage may hold."""
    ctime: int | None = None
    """When it was created, in Unix seconds."""
    encrypted: str | None = None
    """For an encrypted PBS backup, the key's fingerprint or 1."""
    format: str | None = None
    """Format of the volume, such as raw, qcow2, iso or pbs-vm."""
    notes: str | None = None
    """First line of the backup's notes."""
    parent: str | None = None
    """Base volume that a linked clone depends on."""
    protected: bool | None = None
    """Whether the backup is shielded from pruning and deletion."""
    size: int | None = None
    """Size, in bytes; for a disk, as the guest sees it."""
    subtype: str | None = None
    """For a backup, the kind of guest in it, such as qemu or lxc."""
    used: int | None = None
    """Space really taken up, in bytes; many storages do not know it."""
    verification: BackupVerification | None = None
    """Outcome of the latest check of a PBS backup."""
    vmid: int | None = None
    """Guest that the volume or backup belongs to."""
    volid: str | None = None
    """Id of the volume, as storage:name."""
