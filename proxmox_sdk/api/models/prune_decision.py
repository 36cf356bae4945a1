# Generated from spec/ by `python -m codegen generate`. Do not edit.

from typing import Literal

from proxmox_sdk.core.model import Model


class PruneDecision(Model):
    """A row of the result of `nodes(node).storage(storage).prunebackups.get()`."""

    ctime: int | None = None
    """When it was created, in Unix seconds."""
    mark: Literal["keep", "remove", "protected", "renamed"] | str | None = None
    """Its fate: keep, remove, or spared as protected or renamed."""
    type: str | None = None
    """Kind of guest that was backed up."""
    vmid: int | None = None
    """Guest that the volume or backup belongs to."""
    volid: str | None = None
    """Id of the volume, as storage:name."""
