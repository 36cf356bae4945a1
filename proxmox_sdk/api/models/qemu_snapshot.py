# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class QemuSnapshot(Model):
    """A row of the result of `nodes(node).qemu(vmid).snapshot.get()`."""

    description: str | None = None
    """Notes on the snapshot."""
    digest: str | None = None
    """Fingerprint of the configuration; pass it to a change to detect concurrent edits."""
    name: str | None = None
    """Name of the snapshot, or current for the present state."""
    parent: str | None = None
    """Snapshot that this one builds on."""
    running: bool | None = None
    """Whether the guest is running now; only in the row named current."""
    snapstate: Literal["prepare", "delete"] | str | None = None
    """prepare or delete while the snapshot is being taken or removed, or if that broke off;
    otherwise absent.
    """
    snaptime: int | None = None
    """When the snapshot was taken, in Unix seconds."""
    vmstate: bool | None = None
    """Whether the RAM was saved too."""
